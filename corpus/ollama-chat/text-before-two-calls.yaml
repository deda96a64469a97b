format: 2
title: Text comes before two calls to one tool
protocol: ollama-chat
provider: Ollama
provenance: reconstructed
sender: vendor
tags: [history]
sources:
  - https://github.com/neuron-core/neuron-ai/issues/219
  - https://github.com/BerriAI/litellm/issues/11273
  - https://github.com/ollama/ollama/blob/64f40bd40e6464f3eae5b4e519747773f1fd3e6f/docs/capabilities/tool-calling.mdx
description: >-
  The text should go back with the calls. Ollama refuses the request if the arguments have become JSON text, or the
  content a list of parts.
model: qwen3
modes: [loop]
wire:
  envelope: {model: qwen3, created_at: "2026-01-01T00:00:00.123456Z"}
  frames:
    - data: {message: {role: assistant, content: I will check}, done: false}
    - data: {message: {role: assistant, content: " both."}, done: false}
    - data: {message: {role: assistant, content: "", tool_calls: [{id: call_1, function: {index: 0, name: lookup, arguments: {city: Paris}}}]}, done: false}
    - data: {message: {role: assistant, content: "", tool_calls: [{id: call_2, function: {index: 1, name: lookup, arguments: {city: Rome}}}]}, done: false}
    - data: {message: {role: assistant, content: ""}, done: true, done_reason: stop, total_duration: 900, load_duration: 100, prompt_eval_count: 9, prompt_eval_duration: 200, eval_count: 6, eval_duration: 500}
expect:
  text: I will check both.
  tool_calls:
    - {id: call_1, name: lookup, input: {city: Paris}}
    - {id: call_2, name: lookup, input: {city: Rome}}
  ending: stop
  usage: {input_tokens: 9, output_tokens: 6}
next: [text-dropped]
