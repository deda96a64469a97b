format: 2
title: A call is followed by a last line that has only the reason `stop`
protocol: ollama-chat
provider: Ollama
provenance: reconstructed
sender: vendor
tags: [tool-identity, endings]
sources:
  - https://github.com/BerriAI/litellm/issues/35663
  - https://github.com/BerriAI/litellm/pull/20585
description: >-
  Ollama has no reason for a tool turn. A client looked for calls only in the last line, so it reported a plain stop and
  the tool never ran.
wire:
  envelope: {model: m, created_at: "2026-01-01T00:00:00.123456Z"}
  frames:
    - data: {message: {role: assistant, content: I will check.}, done: false}
    - data: {message: {role: assistant, content: "", tool_calls: [{id: call_1, function: {index: 0, name: lookup, arguments: {city: Paris}}}]}, done: false}
    # No call here, and no word for one.
    - data: {message: {role: assistant, content: ""}, done: true, done_reason: stop, total_duration: 900, load_duration: 100, prompt_eval_count: 9, prompt_eval_duration: 200, eval_count: 6, eval_duration: 500}
expect:
  text: I will check.
  tool_calls:
    - {id: call_1, name: lookup, input: {city: Paris}}
  ending: stop
  usage: {input_tokens: 9, output_tokens: 6}
