format: 2
title: Call 1 opens before call 0
protocol: openai-chat
provenance: synthetic
sender: unknown
tags: [tool-identity]
description: >-
  Nothing in the types orders the indexes. A client that appends each new call to a list, and later looks it up by
  index, swaps the inputs.
wire:
  envelope: {id: chatcmpl-1, object: chat.completion.chunk, created: 1767000000, model: m}
  frames:
    - data: {choices: [{index: 0, delta: {role: assistant, tool_calls: [{index: 1, id: call_2, type: function, function: {name: lookup, arguments: '{"city":'}}]}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {tool_calls: [{index: 0, id: call_1, type: function, function: {name: lookup, arguments: '{"city":'}}]}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {tool_calls: [{index: 1, function: {arguments: '"Rome"}'}}]}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {tool_calls: [{index: 0, function: {arguments: '"Paris"}'}}]}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {}, finish_reason: tool_calls}]}
    - data: "[DONE]"
expect:
  tool_calls:
    - {id: call_2, name: lookup, input: {city: Rome}}
    - {id: call_1, name: lookup, input: {city: Paris}}
  ending: tool_calls
tolerate:
  - name: orders-by-index
    why: The index is a call's place in the message, and the official SDKs put it there.
    tool_calls:
      - {id: call_1, name: lookup, input: {city: Paris}}
      - {id: call_2, name: lookup, input: {city: Rome}}
