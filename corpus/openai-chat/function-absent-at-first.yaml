format: 1
title: The first entry has an id and no function
protocol: openai-chat
provenance: synthetic
level: should
tags: [tool-identity]
description: >-
  The function is optional in an entry. A client that reads its name at once crashes.
wire:
  envelope: {id: chatcmpl-1, object: chat.completion.chunk, created: 1767000000, model: m}
  frames:
    - data: {choices: [{index: 0, delta: {role: assistant, tool_calls: [{index: 0, id: call_1, type: function}]}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {tool_calls: [{index: 0, function: {name: lookup, arguments: '{"city":"Paris"}'}}]}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {}, finish_reason: tool_calls}]}
    - data: "[DONE]"
expect:
  tool_calls:
    - {id: call_1, name: lookup, input: {city: Paris}}
  ending: tool_calls
