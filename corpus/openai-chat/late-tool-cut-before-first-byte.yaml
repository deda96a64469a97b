format: 2
title: The body ends after the name of a late call
protocol: openai-chat
provenance: synthetic
sender: unknown
tags: [late-content, truncation]
description: >-
  The finish reason came before the call, so it does not show that the call has no arguments. The tool must not run
  with its defaults.
wire:
  envelope: {id: chatcmpl-1, object: chat.completion.chunk, created: 1767000000, model: m}
  frames:
    - data: {choices: [{index: 0, delta: {role: assistant, content: Hello}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {}, finish_reason: stop}]}
    # Nothing follows.
    - data: {choices: [{index: 0, delta: {tool_calls: [{index: 0, id: call_1, type: function, function: {name: lookup, arguments: ""}}]}, finish_reason: null}]}
expect:
  text: Hello
  unfinished_calls:
    - {id: call_1, name: lookup}
  ending: stop
