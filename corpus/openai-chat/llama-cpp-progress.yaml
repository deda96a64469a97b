format: 2
title: The role comes three times while the prompt is read
protocol: openai-chat
provider: llama.cpp b9222
provenance: recorded
sender: compatible
tags: [envelope]
sources: [https://github.com/ggml-org/llama.cpp/tree/b9222]
description: >-
  With `return_progress`, each report on the prompt is a chunk with the role and a null content. A client that begins a
  message at each role has two empty ones.
wire:
  headers: {content-type: text/event-stream}
  frames:
    # This chunk and the next hold only progress.
    - data: '{"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798773714,"id":"chatcmpl-bjNclrkGqr7ZocYgL0wN0Kf3UwyAyV7o","model":"smollm2","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","prompt_progress":{"total":43,"cache":42,"processed":42,"time_ms":0}}'
    - data: '{"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798773714,"id":"chatcmpl-bjNclrkGqr7ZocYgL0wN0Kf3UwyAyV7o","model":"smollm2","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","prompt_progress":{"total":43,"cache":42,"processed":43,"time_ms":166}}'
    - data: '{"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798773714,"id":"chatcmpl-bjNclrkGqr7ZocYgL0wN0Kf3UwyAyV7o","model":"smollm2","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}'
    - data: '{"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Sun"}}],"created":1798773714,"id":"chatcmpl-bjNclrkGqr7ZocYgL0wN0Kf3UwyAyV7o","model":"smollm2","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}'
    - data: '{"choices":[{"finish_reason":null,"index":0,"delta":{"content":"ny"}}],"created":1798773714,"id":"chatcmpl-bjNclrkGqr7ZocYgL0wN0Kf3UwyAyV7o","model":"smollm2","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}'
    - data: '{"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1798773714,"id":"chatcmpl-bjNclrkGqr7ZocYgL0wN0Kf3UwyAyV7o","model":"smollm2","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}'
    - data: '{"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798773714,"id":"chatcmpl-bjNclrkGqr7ZocYgL0wN0Kf3UwyAyV7o","model":"smollm2","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","timings":{"cache_n":42,"prompt_n":1,"prompt_ms":166.477,"prompt_per_token_ms":166.477,"prompt_per_second":6.006835779116635,"predicted_n":4,"predicted_ms":478.387,"predicted_per_token_ms":119.59675,"predicted_per_second":8.361431226182987}}'
    - data: "[DONE]"
expect:
  text: Sunny.
  ending: stop
