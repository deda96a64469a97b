format: 2
title: The token limit cuts the second of two calls
protocol: openai-chat
provenance: synthetic
sender: vendor
tags: [truncation, tool-arguments]
description: >-
  The token limit falls inside the second call. The first call is whole, and a client may run it or hold it back. The
  second must not run.
wire:
  envelope: {id: chatcmpl-1, object: chat.completion.chunk, created: 1767000000, model: m}
  frames:
    - data: {choices: [{index: 0, delta: {role: assistant, tool_calls: [{index: 0, id: call_1, type: function, function: {name: lookup, arguments: '{"city":"Paris"}'}}]}, finish_reason: null}]}
    # The string never closes.
    - data: {choices: [{index: 0, delta: {tool_calls: [{index: 1, id: call_2, type: function, function: {name: lookup, arguments: '{"city":"Ro'}}]}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {}, finish_reason: length}]}
    - data: "[DONE]"
expect:
  tool_calls:
    - {id: call_1, name: lookup, input: {city: Paris}}
  unfinished_calls:
    - {id: call_2, name: lookup}
  ending: length
