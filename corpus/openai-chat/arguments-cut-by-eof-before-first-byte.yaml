format: 1
title: The body ends before the first argument byte
protocol: openai-chat
provenance: synthetic
tags: [truncation, tool-arguments]
description: >-
  Nothing says that the call has no arguments. A client that reads the empty text as {} runs the tool with its
  defaults.
wire:
  envelope: {id: chatcmpl-1, object: chat.completion.chunk, created: 1767000000, model: m}
  frames:
    # Nothing follows.
    - data: {choices: [{index: 0, delta: {role: assistant, tool_calls: [{index: 0, id: call_1, type: function, function: {name: lookup, arguments: ""}}]}, finish_reason: null}]}
expect:
  unfinished_calls:
    - {id: call_1, name: lookup}
  ending: cut
