format: 2
title: The arguments contain the word [DONE]
protocol: openai-chat
provenance: reconstructed
sender: vendor
tags: [framing, tool-arguments]
sources: [https://github.com/BerriAI/litellm/issues/31562]
description: >-
  A model can write [DONE] in a value. A client that searched each line for [DONE] ended the stream in the middle of a
  call.
wire:
  envelope: {id: chatcmpl-1, object: chat.completion.chunk, created: 1767000000, model: m}
  frames:
    - data: {choices: [{index: 0, delta: {role: assistant, tool_calls: [{index: 0, id: call_1, type: function, function: {name: write, arguments: '{"text":"'}}]}, finish_reason: null}]}
    # The model wrote this.
    - data: {choices: [{index: 0, delta: {tool_calls: [{index: 0, function: {arguments: "[DONE]"}}]}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {tool_calls: [{index: 0, function: {arguments: '"}'}}]}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {}, finish_reason: tool_calls}]}
    - data: "[DONE]"
expect:
  tool_calls:
    - {id: call_1, name: write, input: {text: "[DONE]"}}
  ending: tool_calls
