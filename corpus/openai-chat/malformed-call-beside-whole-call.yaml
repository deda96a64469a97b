format: 2
title: One of two calls has broken arguments
protocol: openai-chat
provenance: synthetic
sender: vendor
tags: [tool-arguments, tool-identity]
description: >-
  A model can write broken JSON in one of two calls. A client may fail the turn. One that finishes normally must hand
  over the good call and report the bad one.
wire:
  envelope: {id: chatcmpl-1, object: chat.completion.chunk, created: 1767000000, model: m}
  frames:
    # The closing brace is missing.
    - data: {choices: [{index: 0, delta: {role: assistant, tool_calls: [{index: 0, id: call_1, type: function, function: {name: lookup, arguments: '{"city":"Paris"'}}]}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {tool_calls: [{index: 1, id: call_2, type: function, function: {name: lookup, arguments: '{"city":"Rome"}'}}]}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {}, finish_reason: tool_calls}]}
    - data: "[DONE]"
expect:
  tool_calls:
    - {id: call_2, name: lookup, input: {city: Rome}}
  unfinished_calls:
    - {id: call_1, name: lookup}
  ending: tool_calls
