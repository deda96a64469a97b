format: 2
title: The token limit cuts a call before its first argument byte
protocol: openai-chat
provenance: synthetic
sender: vendor
tags: [truncation, tool-arguments]
description: >-
  The token limit can fall right after the name. Empty arguments mean none only when the turn ends normally. A client
  that reads these as {} runs the tool with its defaults.
wire:
  envelope: {id: chatcmpl-1, object: chat.completion.chunk, created: 1767000000, model: m}
  frames:
    # The name is all that comes.
    - data: {choices: [{index: 0, delta: {role: assistant, tool_calls: [{index: 0, id: call_1, type: function, function: {name: lookup, arguments: ""}}]}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {}, finish_reason: length}]}
    - data: "[DONE]"
expect:
  unfinished_calls:
    - {id: call_1, name: lookup}
  ending: length
