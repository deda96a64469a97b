format: 2
title: The input has empty values, and strings that look like other types
protocol: openai-chat
provenance: synthetic
sender: vendor
tags: [tool-arguments]
description: >-
  A model can write any of these values, and each must reach the tool as it is. A client that drops false and zero, or
  parses strings again, changes the input.
wire:
  envelope: {id: chatcmpl-1, object: chat.completion.chunk, created: 1767000000, model: m}
  frames:
    - data: {choices: [{index: 0, delta: {role: assistant, tool_calls: [{index: 0, id: call_1, type: function, function: {name: search, arguments: '{"limit":0,"exact":false,"prefix":"","tags":[],"code":"007","filter":"{\"a\":1}"}'}}]}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {}, finish_reason: tool_calls}]}
    - data: "[DONE]"
expect:
  tool_calls:
    - {id: call_1, name: search, input: {limit: 0, exact: false, prefix: "", tags: [], code: "007", filter: '{"a":1}'}}
  ending: tool_calls
