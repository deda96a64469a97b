format: 2
title: Counts with cached tokens come beside timings, in a chunk with no choices
protocol: openai-chat
provider: llama.cpp b9222
provenance: recorded
sender: compatible
tags: [usage]
sources: [https://github.com/ggml-org/llama.cpp/tree/b9222]
description: >-
  All but one of the prompt's tokens were cached. `timings` counts only that one, and `usage` counts them all. A client
  that stops at the finish reason has no counts.
wire:
  headers: {content-type: text/event-stream}
  frames:
    - data: '{"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798773704,"id":"chatcmpl-U4zmIgRu3bOLCeU9AkUShKz3HvoyNHaY","model":"smollm2","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}'
    - data: '{"choices":[{"finish_reason":null,"index":0,"delta":{"content":"It"}}],"created":1798773704,"id":"chatcmpl-U4zmIgRu3bOLCeU9AkUShKz3HvoyNHaY","model":"smollm2","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}'
    - data: '{"choices":[{"finish_reason":null,"index":0,"delta":{"content":" is"}}],"created":1798773705,"id":"chatcmpl-U4zmIgRu3bOLCeU9AkUShKz3HvoyNHaY","model":"smollm2","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}'
    - data: '{"choices":[{"finish_reason":null,"index":0,"delta":{"content":" sunny"}}],"created":1798773705,"id":"chatcmpl-U4zmIgRu3bOLCeU9AkUShKz3HvoyNHaY","model":"smollm2","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}'
    - data: '{"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1798773705,"id":"chatcmpl-U4zmIgRu3bOLCeU9AkUShKz3HvoyNHaY","model":"smollm2","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}'
    - data: '{"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798773705,"id":"chatcmpl-U4zmIgRu3bOLCeU9AkUShKz3HvoyNHaY","model":"smollm2","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}'
    # After the finish reason.
    - data: '{"choices":[],"created":1798773705,"id":"chatcmpl-U4zmIgRu3bOLCeU9AkUShKz3HvoyNHaY","model":"smollm2","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":5,"prompt_tokens":45,"total_tokens":50,"prompt_tokens_details":{"cached_tokens":44}},"timings":{"cache_n":44,"prompt_n":1,"prompt_ms":158.666,"prompt_per_token_ms":158.666,"prompt_per_second":6.302547489695335,"predicted_n":5,"predicted_ms":681.049,"predicted_per_token_ms":136.2098,"predicted_per_second":7.341615654673893}}'
    - data: "[DONE]"
expect:
  text: It is sunny.
  ending: stop
  usage: {input_tokens: 45, output_tokens: 5, cached_tokens: 44}
