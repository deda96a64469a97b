format: 2
title: "[DONE] follows cut arguments, with no finish reason"
protocol: openai-chat
provenance: synthetic
sender: unknown
tags: [truncation, tool-arguments]
description: >-
  A client may trust [DONE] for the ending, but not for the call.
wire:
  envelope: {id: chatcmpl-1, object: chat.completion.chunk, created: 1767000000, model: m}
  frames:
    - data: {choices: [{index: 0, delta: {role: assistant, tool_calls: [{index: 0, id: call_1, type: function, function: {name: lookup, arguments: '{"city":"Par'}}]}, finish_reason: null}]}
    - data: "[DONE]"
expect:
  unfinished_calls:
    - {id: call_1, name: lookup}
  ending: cut
