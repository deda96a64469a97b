format: 2
title: The finish reason comes again between the pieces of a late call
protocol: openai-chat
provenance: reconstructed
sender: guarded
tags: [late-content, tool-arguments, endings]
sources: [https://github.com/anomalyco/opencode/pull/49167]
description: >-
  A reviewer traced this stream through a fix that closed calls at every finish reason. The second one closed the call
  with half of its arguments, and the tool ran with empty input.
wire:
  envelope: {id: chatcmpl-1, object: chat.completion.chunk, created: 1767000000, model: m}
  frames:
    - data: {choices: [{index: 0, delta: {role: assistant}, finish_reason: stop}]}
    - data: {choices: [{index: 0, delta: {tool_calls: [{index: 0, id: call_1, type: function, function: {name: lookup, arguments: '{"city":'}}]}, finish_reason: null}]}
    # The reason again, with text, while the call is open.
    - data: {choices: [{index: 0, delta: {content: "!"}, finish_reason: stop}]}
    - data: {choices: [{index: 0, delta: {tool_calls: [{index: 0, function: {arguments: '"Paris"}'}}]}, finish_reason: null}]}
    - data: "[DONE]"
expect:
  text: "!"
  tool_calls:
    - {id: call_1, name: lookup, input: {city: Paris}}
  ending: stop
