format: 2
title: Three calls come in a definite order
protocol: mistral-chat
provenance: synthetic
sender: vendor
tags: [tool-identity]
description: >-
  The calls are in order by neither id, name nor input, so a client that keeps them in a map by any of these gives
  them out in another order than the model's.
wire:
  envelope: {id: "5f0c1e7a", object: chat.completion.chunk, created: 1767000000, model: m, p: abcdef}
  frames:
    - data: {choices: [{index: 0, delta: {role: assistant, content: ""}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {content: "", tool_calls: [{id: m4Tq8ZpA2, function: {name: lookup, arguments: '{"city":"Paris"}'}, index: 0}, {id: x7Bc1KdE3, function: {name: weather, arguments: '{"city":"Rome"}'}, index: 1}, {id: c2Hn5WsU1, function: {name: book, arguments: '{"city":"Oslo"}'}, index: 2}]}, finish_reason: tool_calls}], usage: {prompt_tokens: 12, completion_tokens: 5, total_tokens: 17}}
    - data: "[DONE]"
expect:
  tool_calls:
    - {id: m4Tq8ZpA2, name: lookup, input: {city: Paris}}
    - {id: x7Bc1KdE3, name: weather, input: {city: Rome}}
    - {id: c2Hn5WsU1, name: book, input: {city: Oslo}}
  ending: tool_calls
  usage: {input_tokens: 12, output_tokens: 5}
