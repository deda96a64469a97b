format: 2
title: A tool call arrives after the finish reason
protocol: openai-chat
provenance: reconstructed
sender: guarded
tags: [late-content, tool-identity]
sources: [https://github.com/anomalyco/opencode/pull/49167]
description: >-
  NVIDIA sometimes sends content after the finish reason. The report reproduces that with a made-up stream, whose late
  content is a whole tool call. The client failed the turn, and the step was lost.
wire:
  envelope: {id: chatcmpl-1, object: chat.completion.chunk, created: 1767000000, model: m}
  frames:
    - data: {choices: [{index: 0, delta: {role: assistant, content: Hello}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {}, finish_reason: stop}]}
    # The call is late.
    - data: {choices: [{index: 0, delta: {tool_calls: [{index: 0, id: call_1, type: function, function: {name: lookup, arguments: '{"city":"Paris"}'}}]}, finish_reason: null}]}
    - data: "[DONE]"
expect:
  text: Hello
  tool_calls:
    - {id: call_1, name: lookup, input: {city: Paris}}
  ending: stop
