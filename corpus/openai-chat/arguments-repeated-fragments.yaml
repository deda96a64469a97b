format: 2
title: Neighbouring fragments are equal
protocol: openai-chat
provenance: reconstructed
sender: vendor
tags: [tool-arguments]
sources: [https://github.com/VicBilibily/GCMP/pull/194]
description: >-
  A client that guarded against resent fragments dropped real digits, and ran the tool with valid but wrong input.
wire:
  envelope: {id: chatcmpl-1, object: chat.completion.chunk, created: 1767000000, model: m}
  frames:
    - data: {choices: [{index: 0, delta: {role: assistant, tool_calls: [{index: 0, id: call_1, type: function, function: {name: pay, arguments: '{"amount":1'}}]}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {tool_calls: [{index: 0, function: {arguments: "0"}}]}, finish_reason: null}]}
    # Another zero, not a duplicate.
    - data: {choices: [{index: 0, delta: {tool_calls: [{index: 0, function: {arguments: "0"}}]}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {tool_calls: [{index: 0, function: {arguments: "}"}}]}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {}, finish_reason: tool_calls}]}
    - data: "[DONE]"
expect:
  tool_calls:
    - {id: call_1, name: pay, input: {amount: 100}}
  ending: tool_calls
