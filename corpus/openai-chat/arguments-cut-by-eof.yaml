format: 2
title: The body ends inside the arguments
protocol: openai-chat
provenance: synthetic
sender: vendor
tags: [truncation, tool-arguments]
description: >-
  A proxy that loses its upstream can end the HTTP body cleanly, with no finish reason. A client that closes its open
  calls at the end of the stream hands over half a value.
wire:
  envelope: {id: chatcmpl-1, object: chat.completion.chunk, created: 1767000000, model: m}
  frames:
    - data: {choices: [{index: 0, delta: {role: assistant, tool_calls: [{index: 0, id: call_1, type: function, function: {name: lookup, arguments: ""}}]}, finish_reason: null}]}
    # Nothing follows.
    - data: {choices: [{index: 0, delta: {tool_calls: [{index: 0, function: {arguments: '{"city":"Par'}}]}, finish_reason: null}]}
expect:
  unfinished_calls:
    - {id: call_1, name: lookup}
  ending: cut
