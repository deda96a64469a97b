format: 2
title: Fragments end inside escapes
protocol: openai-chat
provenance: synthetic
sender: vendor
tags: [tool-arguments]
description: >-
  The arguments are JSON inside JSON, and one of the model's tokens can end after a backslash. A client that decodes
  each fragment by itself garbles the value.
wire:
  envelope: {id: chatcmpl-1, object: chat.completion.chunk, created: 1767000000, model: m}
  frames:
    - data: {choices: [{index: 0, delta: {role: assistant, tool_calls: [{index: 0, id: call_1, type: function, function: {name: write, arguments: '{"text":"Orl\u00'}}]}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {tool_calls: [{index: 0, function: {arguments: 'e9ans \'}}]}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {tool_calls: [{index: 0, function: {arguments: '"C:\\new\'}}]}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {tool_calls: [{index: 0, function: {arguments: '"\n"}'}}]}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {}, finish_reason: tool_calls}]}
    - data: "[DONE]"
expect:
  tool_calls:
    - {id: call_1, name: write, input: {text: "Orléans \"C:\\new\"\n"}}
  ending: tool_calls
