format: 2
title: Two calls to one tool have no ids
protocol: ollama-chat
provider: Ollama
provenance: reconstructed
sender: vendor
tags: [tool-identity]
sources:
  - https://github.com/deepset-ai/haystack-core-integrations/issues/3303
  - https://github.com/deepset-ai/haystack-core-integrations/pull/3321
description: >-
  Before 0.12.10 Ollama sent no ids, and its Python client drops those of newer servers. A client used the tool's name
  in their place, so the second call replaced the first.
wire:
  envelope: {model: m, created_at: "2026-01-01T00:00:00.123456Z"}
  frames:
    - data: {message: {role: assistant, content: "", tool_calls: [{function: {name: lookup, arguments: {city: Paris}}}]}, done: false}
    - data: {message: {role: assistant, content: "", tool_calls: [{function: {index: 1, name: lookup, arguments: {city: Rome}}}]}, done: false}
    - data: {message: {role: assistant, content: ""}, done: true, done_reason: stop, total_duration: 900, load_duration: 100, prompt_eval_count: 9, prompt_eval_duration: 200, eval_count: 6, eval_duration: 500}
expect:
  tool_calls:
    - {name: lookup, input: {city: Paris}}
    - {name: lookup, input: {city: Rome}}
  ending: stop
  usage: {input_tokens: 9, output_tokens: 6}
