format: 2
title: The finish reason falls inside the arguments of a call
protocol: openai-chat
provenance: synthetic
sender: unknown
tags: [late-content, tool-arguments]
description: >-
  The call begins before the finish reason and ends after it. A client that accepts late content, but still closes
  open calls at the first finish reason, has only half of the input.
wire:
  envelope: {id: chatcmpl-1, object: chat.completion.chunk, created: 1767000000, model: m}
  frames:
    - data: {choices: [{index: 0, delta: {role: assistant, tool_calls: [{index: 0, id: call_1, type: function, function: {name: lookup, arguments: '{"city":'}}]}, finish_reason: null}]}
    # The call is still open here.
    - data: {choices: [{index: 0, delta: {}, finish_reason: tool_calls}]}
    - data: {choices: [{index: 0, delta: {tool_calls: [{index: 0, function: {arguments: '"Paris"}'}}]}, finish_reason: null}]}
    - data: "[DONE]"
expect:
  tool_calls:
    - {id: call_1, name: lookup, input: {city: Paris}}
  ending: tool_calls
