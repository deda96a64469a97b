format: 2
title: The body ends before the first argument byte
protocol: mistral-chat
provenance: synthetic
sender: vendor
tags: [truncation, tool-arguments]
description: >-
  Nothing says that the call has no arguments. A client that reads the empty text as {} runs the tool with its
  defaults. Any proxy that gives up can end a body in this way.
wire:
  envelope: {id: "5f0c1e7a", object: chat.completion.chunk, created: 1767000000, model: m, p: abcdef}
  frames:
    # Nothing follows.
    - data: {choices: [{index: 0, delta: {role: assistant, tool_calls: [{id: k3Fq9ZpA1, function: {name: lookup, arguments: ""}, index: 0}]}, finish_reason: null}]}
expect:
  unfinished_calls:
    - {id: k3Fq9ZpA1, name: lookup}
  ending: cut
