format: 2
title: Three calls come in a definite order
protocol: openai-chat
provenance: synthetic
sender: vendor
tags: [tool-identity]
description: >-
  The calls are in order by neither id, name nor input, so a client that keeps them in a map by any of these gives
  them out in another order than the model's.
wire:
  envelope: {id: chatcmpl-1, object: chat.completion.chunk, created: 1767000000, model: m}
  frames:
    - data: {choices: [{index: 0, delta: {role: assistant, tool_calls: [{index: 0, id: call_m4Tq8ZpA2, type: function, function: {name: lookup, arguments: '{"city":"Paris"}'}}]}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {tool_calls: [{index: 1, id: call_x7Bc1KdE3, type: function, function: {name: weather, arguments: '{"city":"Rome"}'}}]}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {tool_calls: [{index: 2, id: call_c2Hn5WsU1, type: function, function: {name: book, arguments: '{"city":"Oslo"}'}}]}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {}, finish_reason: tool_calls}]}
    - data: "[DONE]"
expect:
  tool_calls:
    - {id: call_m4Tq8ZpA2, name: lookup, input: {city: Paris}}
    - {id: call_x7Bc1KdE3, name: weather, input: {city: Rome}}
    - {id: call_c2Hn5WsU1, name: book, input: {city: Oslo}}
  ending: tool_calls
