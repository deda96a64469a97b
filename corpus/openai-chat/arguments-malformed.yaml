format: 2
title: The arguments are complete, but not JSON
protocol: openai-chat
provenance: synthetic
sender: vendor
tags: [tool-arguments]
description: >-
  OpenAI's reference warns that a model's arguments may not be JSON. Here a value is unquoted. The call must not be run
  with {}, or dropped in silence.
wire:
  envelope: {id: chatcmpl-1, object: chat.completion.chunk, created: 1767000000, model: m}
  frames:
    - data: {choices: [{index: 0, delta: {role: assistant, tool_calls: [{index: 0, id: call_1, type: function, function: {name: lookup, arguments: '{"city":Paris}'}}]}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {}, finish_reason: tool_calls}]}
    - data: "[DONE]"
expect:
  unfinished_calls:
    - {id: call_1, name: lookup}
  ending: tool_calls
tolerate:
  - name: repairs-losslessly
    why: Quoting the bare word loses nothing and adds nothing.
    tool_calls: [{id: call_1, name: lookup, input: {city: Paris}}]
    unfinished_calls: []
