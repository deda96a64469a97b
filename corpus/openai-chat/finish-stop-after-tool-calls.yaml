format: 2
title: The finish reason stop follows tool_calls
protocol: openai-chat
provider: ChatMock
provenance: reconstructed
sender: compatible
tags: [endings]
sources: [https://github.com/RayBytes/ChatMock/pull/114]
description: >-
  ChatMock added a closing chunk of its own after a call. Clients that went by the last reason lost the call.
wire:
  envelope: {id: chatcmpl-1, object: chat.completion.chunk, created: 1767000000, model: m}
  frames:
    - data: {choices: [{index: 0, delta: {role: assistant, tool_calls: [{index: 0, id: call_1, type: function, function: {name: lookup, arguments: '{"city":"Paris"}'}}]}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {}, finish_reason: tool_calls}]}
    # Another reason.
    - data: {choices: [{index: 0, delta: {}, finish_reason: stop}]}
    - data: "[DONE]"
expect:
  tool_calls:
    - {id: call_1, name: lookup, input: {city: Paris}}
  ending: stop
