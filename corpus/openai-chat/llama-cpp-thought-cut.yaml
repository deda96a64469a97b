format: 2
title: The token limit comes while the model is still thinking
protocol: openai-chat
provider: llama.cpp b9222
provenance: recorded
sender: compatible
tags: [truncation, reasoning]
sources: [https://github.com/ggml-org/llama.cpp/tree/b9222]
description: >-
  There is reasoning and no text, and the only `content` is null. A client must report the limit, and not an empty
  answer.
wire:
  headers: {content-type: text/event-stream}
  frames:
    - data: '{"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798773753,"id":"chatcmpl-SRDLLwfxKTC3GV0WmszjsElBto9Iapdj","model":"smollm2","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}'
    - data: '{"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"Look"}}],"created":1798773754,"id":"chatcmpl-SRDLLwfxKTC3GV0WmszjsElBto9Iapdj","model":"smollm2","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}'
    - data: '{"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" up"}}],"created":1798773754,"id":"chatcmpl-SRDLLwfxKTC3GV0WmszjsElBto9Iapdj","model":"smollm2","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}'
    # No text has come.
    - data: '{"choices":[{"finish_reason":"length","index":0,"delta":{}}],"created":1798773754,"id":"chatcmpl-SRDLLwfxKTC3GV0WmszjsElBto9Iapdj","model":"smollm2","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","timings":{"cache_n":60,"prompt_n":1,"prompt_ms":157.29,"prompt_per_token_ms":157.29,"prompt_per_second":6.357683260219976,"predicted_n":5,"predicted_ms":564.117,"predicted_per_token_ms":112.82339999999999,"predicted_per_second":8.863409540928567}}'
    - data: "[DONE]"
expect:
  reasoning: Look up
  ending: length
