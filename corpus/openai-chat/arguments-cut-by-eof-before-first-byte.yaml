format: 2
title: The body ends before the first argument byte
protocol: openai-chat
provenance: reconstructed
sender: vendor
tags: [truncation, tool-arguments]
sources: [https://github.com/NousResearch/hermes-agent/pull/81017]
description: >-
  The stream dies right after the name, so nothing says that the call has no arguments. A client read the empty text as
  {}, and ran a tool that writes files.
wire:
  envelope: {id: chatcmpl-1, object: chat.completion.chunk, created: 1767000000, model: m}
  frames:
    # Nothing follows.
    - data: {choices: [{index: 0, delta: {role: assistant, tool_calls: [{index: 0, id: call_1, type: function, function: {name: lookup, arguments: ""}}]}, finish_reason: null}]}
expect:
  unfinished_calls:
    - {id: call_1, name: lookup}
  ending: cut
