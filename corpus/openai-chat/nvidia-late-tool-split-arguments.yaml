format: 2
title: A tool call arrives after the finish reason, in two pieces
protocol: openai-chat
provenance: reconstructed
sender: guarded
tags: [late-content, tool-arguments]
sources: [https://github.com/anomalyco/opencode/pull/49167]
description: >-
  NVIDIA sometimes sends content after the finish reason, and a review of the fix for that tried a late call in two
  pieces. The client closed the call on its first piece, so the tool ran with empty input.
wire:
  envelope: {id: chatcmpl-1, object: chat.completion.chunk, created: 1767000000, model: m}
  frames:
    - data: {choices: [{index: 0, delta: {role: assistant, content: Hello}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {}, finish_reason: stop}]}
    # The call is late, and only half of it is here.
    - data: {choices: [{index: 0, delta: {tool_calls: [{index: 0, id: call_1, type: function, function: {name: lookup, arguments: '{"city":'}}]}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {tool_calls: [{index: 0, function: {arguments: '"Paris"}'}}]}, finish_reason: null}]}
    - data: "[DONE]"
expect:
  text: Hello
  tool_calls:
    - {id: call_1, name: lookup, input: {city: Paris}}
  ending: stop
