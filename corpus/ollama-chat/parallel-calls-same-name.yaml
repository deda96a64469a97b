format: 2
title: Two calls to one tool are each first in their line
protocol: ollama-chat
provider: Ollama
provenance: reconstructed
sender: vendor
tags: [tool-identity, tool-arguments]
sources:
  - https://github.com/BerriAI/litellm/issues/33678
  - https://github.com/BerriAI/litellm/pull/37792
description: >-
  The index is inside `function`. A client numbered each call by its place in the line's list, so both were 0, and their
  arguments were joined into broken JSON.
wire:
  envelope: {model: m, created_at: "2026-01-01T00:00:00.123456Z"}
  frames:
    - data: {message: {role: assistant, content: "", tool_calls: [{id: call_1, function: {index: 0, name: lookup, arguments: {city: Paris}}}]}, done: false}
    # First in its list, and second in the turn.
    - data: {message: {role: assistant, content: "", tool_calls: [{id: call_2, function: {index: 1, name: lookup, arguments: {city: Rome}}}]}, done: false}
    - data: {message: {role: assistant, content: ""}, done: true, done_reason: stop, total_duration: 900, load_duration: 100, prompt_eval_count: 9, prompt_eval_duration: 200, eval_count: 6, eval_duration: 500}
expect:
  tool_calls:
    - {id: call_1, name: lookup, input: {city: Paris}}
    - {id: call_2, name: lookup, input: {city: Rome}}
  ending: stop
  usage: {input_tokens: 9, output_tokens: 6}
