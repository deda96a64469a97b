format: 2
title: The arguments are JSON text, and no object
protocol: ollama-chat
provenance: reconstructed
sender: guarded
tags: [tool-arguments, off-spec]
sources:
  - https://github.com/openclaw/openclaw/issues/69735
  - https://github.com/openclaw/openclaw/pull/72461
description: >-
  Users reported this of Ollama, whose own type cannot send it, so the sender is not known. A client handed the text to
  the tool as its input, and now parses it. To reject it is right too.
wire:
  envelope: {model: m, created_at: "2026-01-01T00:00:00.123456Z"}
  frames:
    - data: {message: {role: assistant, content: "", tool_calls: [{id: call_1, function: {index: 0, name: lookup, arguments: '{"city":"Paris"}'}}]}, done: false}
    - data: {message: {role: assistant, content: ""}, done: true, done_reason: stop, total_duration: 900, load_duration: 100, prompt_eval_count: 9, prompt_eval_duration: 200, eval_count: 6, eval_duration: 500}
expect:
  tool_calls:
    - {id: call_1, name: lookup, input: {city: Paris}}
  ending: stop
  usage: {input_tokens: 9, output_tokens: 6}
