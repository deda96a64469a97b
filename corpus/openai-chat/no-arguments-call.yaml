format: 2
title: A tool call with no arguments
protocol: openai-chat
provenance: synthetic
sender: vendor
tags: [tool-arguments]
description: >-
  A model calls a tool without parameters with an empty object. A client that tests its input for truth loses the call.
non_streamed: true
wire:
  envelope: {id: chatcmpl-1, object: chat.completion.chunk, created: 1767000000, model: m}
  frames:
    - data: {choices: [{index: 0, delta: {role: assistant, tool_calls: [{index: 0, id: call_1, type: function, function: {name: now, arguments: "{}"}}]}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {}, finish_reason: tool_calls}]}
    - data: {choices: [], usage: {prompt_tokens: 20, completion_tokens: 3, total_tokens: 23}}
    - data: "[DONE]"
expect:
  tool_calls:
    - {id: call_1, name: now, input: {}}
  ending: tool_calls
  usage: {input_tokens: 20, output_tokens: 3}
