format: 2
title: A whole reply holds a call that the token limit cut
protocol: openai-chat
provider: llama.cpp b9222
provenance: recorded
sender: compatible
tags: [truncation, tool-arguments]
sources: [https://github.com/ggml-org/llama.cpp/tree/b9222]
description: >-
  The arguments stop inside a key, and the content beside them is an empty string. A client that repairs JSON runs the
  call with no city.
wire:
  streamed: false
  headers: {content-type: "application/json; charset=utf-8"}
  frames:
    - data: '{"choices":[{"finish_reason":"length","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"weather","arguments":"{\"city"},"id":"oTrRGhxD8q6qZnBcffsKKQ3hPN2Fu3Na"}]}}],"created":1798773818,"model":"smollm2","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":19,"prompt_tokens":105,"total_tokens":124,"prompt_tokens_details":{"cached_tokens":104}},"id":"chatcmpl-uPDLUQbx2GiRqKW5Bxw7rnrNDINXnuIJ","timings":{"cache_n":104,"prompt_n":1,"prompt_ms":165.512,"prompt_per_token_ms":165.512,"prompt_per_second":6.041857992169752,"predicted_n":19,"predicted_ms":3354.627,"predicted_per_token_ms":176.5593157894737,"predicted_per_second":5.663818958113674}}'
expect:
  unfinished_calls:
    - {id: oTrRGhxD8q6qZnBcffsKKQ3hPN2Fu3Na, name: weather}
  ending: length
  usage: {input_tokens: 105, output_tokens: 19, cached_tokens: 104}
