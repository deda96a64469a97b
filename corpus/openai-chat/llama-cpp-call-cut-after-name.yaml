format: 2
title: A call that is cut after its name has a lone brace as its arguments
protocol: openai-chat
provider: llama.cpp b9222
provenance: recorded
sender: compatible
tags: [truncation, tool-arguments]
sources: [https://github.com/ggml-org/llama.cpp/tree/b9222]
description: >-
  The model had written only the name when the token limit came. The server supplies the `{`, which a lenient parser
  closes to make a call with no input.
wire:
  headers: {content-type: text/event-stream}
  frames:
    - data: '{"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798773830,"id":"chatcmpl-y5ER2wpsa8TjojTyqOBmQ2vJ8bbnW3NB","model":"smollm2","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}'
    # No more of the arguments comes.
    - data: '{"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"id":"8VweuKQIc4nRZLl6djBoVNarAya4rnrY","type":"function","function":{"name":"weather","arguments":"{"}}]}}],"created":1798773832,"id":"chatcmpl-y5ER2wpsa8TjojTyqOBmQ2vJ8bbnW3NB","model":"smollm2","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}'
    - data: '{"choices":[{"finish_reason":"length","index":0,"delta":{}}],"created":1798773832,"id":"chatcmpl-y5ER2wpsa8TjojTyqOBmQ2vJ8bbnW3NB","model":"smollm2","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","timings":{"cache_n":104,"prompt_n":1,"prompt_ms":194.779,"prompt_per_token_ms":194.779,"prompt_per_second":5.134023688385298,"predicted_n":12,"predicted_ms":2141.572,"predicted_per_token_ms":178.46433333333334,"predicted_per_second":5.603360522083777}}'
    - data: "[DONE]"
expect:
  unfinished_calls:
    - {id: "8VweuKQIc4nRZLl6djBoVNarAya4rnrY", name: weather}
  ending: length
