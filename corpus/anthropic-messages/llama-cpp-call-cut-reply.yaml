format: 2
title: A whole reply has an empty input for a call that the token limit cut
protocol: anthropic-messages
provider: llama.cpp b9222
provenance: recorded
sender: compatible
tags: [truncation, tool-arguments]
sources: [https://github.com/ggml-org/llama.cpp/tree/b9222]
description: >-
  The server puts `{}` in place of arguments that it cannot parse. Only `max_tokens` shows the cut, and a client that
  ignores it runs the call with no city.
wire:
  streamed: false
  headers: {content-type: "application/json; charset=utf-8"}
  frames:
    - data: '{"id":"chatcmpl-f9gA08NuzQDCjS1AG9eVtJtTzl6BsbEu","type":"message","role":"assistant","content":[{"type":"tool_use","id":"bDtsYMWKZvpaAHCPF3j5QxMFm8BLDrY9","name":"weather","input":{}}],"model":"smollm2","stop_reason":"max_tokens","stop_sequence":null,"usage":{"cache_read_input_tokens":104,"input_tokens":1,"output_tokens":19}}'
expect:
  unfinished_calls:
    - {id: bDtsYMWKZvpaAHCPF3j5QxMFm8BLDrY9, name: weather}
  ending: length
  usage: {input_tokens: 105, output_tokens: 19, cached_tokens: 104}
