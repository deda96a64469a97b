format: 1
title: A call with empty arguments comes before one that has some
protocol: openai-chat
provenance: synthetic
tags: [tool-arguments, tool-identity]
description: >-
  A client that closes a call only when its JSON parses never closes the first, and may give it the input of the
  second.
wire:
  envelope: {id: chatcmpl-1, object: chat.completion.chunk, created: 1767000000, model: m}
  frames:
    # No argument byte ever comes.
    - data: {choices: [{index: 0, delta: {role: assistant, tool_calls: [{index: 0, id: call_1, type: function, function: {name: now, arguments: ""}}]}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {tool_calls: [{index: 1, id: call_2, type: function, function: {name: lookup, arguments: ""}}]}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {tool_calls: [{index: 1, function: {arguments: '{"city":"Paris"}'}}]}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {}, finish_reason: tool_calls}]}
    - data: "[DONE]"
expect:
  tool_calls:
    - {id: call_1, name: now, input: {}}
    - {id: call_2, name: lookup, input: {city: Paris}}
  ending: tool_calls
