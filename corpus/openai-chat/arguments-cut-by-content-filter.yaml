format: 2
title: The content filter cuts the arguments
protocol: openai-chat
provenance: synthetic
sender: vendor
tags: [truncation, tool-arguments]
description: >-
  OpenAI's content filter can end a turn at any token. A client that guards only against length repairs this call and
  runs it.
wire:
  envelope: {id: chatcmpl-1, object: chat.completion.chunk, created: 1767000000, model: m}
  frames:
    - data: {choices: [{index: 0, delta: {role: assistant, tool_calls: [{index: 0, id: call_1, type: function, function: {name: lookup, arguments: '{"city":"Par'}}]}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {}, finish_reason: content_filter}]}
    - data: "[DONE]"
expect:
  unfinished_calls:
    - {id: call_1, name: lookup}
  ending: content_filter
