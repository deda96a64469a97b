format: 2
title: A tool call arrives after the finish reason content_filter
protocol: openai-chat
provenance: reconstructed
sender: guarded
tags: [late-content, truncation]
sources: [https://github.com/anomalyco/opencode/pull/49167]
description: >-
  The provider has said that the turn was filtered, and nothing confirms the call that follows. Its arguments are
  whole, but it must not run.
wire:
  envelope: {id: chatcmpl-1, object: chat.completion.chunk, created: 1767000000, model: m}
  frames:
    - data: {choices: [{index: 0, delta: {role: assistant, content: Hello}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {}, finish_reason: content_filter}]}
    # The call is late.
    - data: {choices: [{index: 0, delta: {tool_calls: [{index: 0, id: call_1, type: function, function: {name: lookup, arguments: '{"city":"Paris"}'}}]}, finish_reason: null}]}
    - data: "[DONE]"
expect:
  text: Hello
  unfinished_calls:
    - {id: call_1, name: lookup}
  ending: content_filter
