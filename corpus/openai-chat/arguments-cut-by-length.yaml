format: 2
title: The token limit cuts the arguments inside a string
protocol: openai-chat
provenance: reconstructed
sender: vendor
tags: [truncation, tool-arguments]
sources: [https://github.com/cline/cline/issues/13001]
description: >-
  A client that repairs the JSON runs the tool with half a value, and nothing shows that it is half.
non_streamed: true
wire:
  envelope: {id: chatcmpl-1, object: chat.completion.chunk, created: 1767000000, model: m}
  frames:
    - data: {choices: [{index: 0, delta: {role: assistant, tool_calls: [{index: 0, id: call_1, type: function, function: {name: lookup, arguments: ""}}]}, finish_reason: null}]}
    # The string never closes.
    - data: {choices: [{index: 0, delta: {tool_calls: [{index: 0, function: {arguments: '{"city":"Par'}}]}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {}, finish_reason: length}]}
    - data: "[DONE]"
expect:
  unfinished_calls:
    - {id: call_1, name: lookup}
  ending: length
