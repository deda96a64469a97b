format: 2
title: The body ends inside the arguments
protocol: mistral-chat
provenance: synthetic
sender: vendor
tags: [truncation, tool-arguments]
description: >-
  The HTTP body ends cleanly, with no finish reason. A client that closes its open calls at the end of the stream
  hands over half a value. Any proxy that gives up can end a body in this way.
wire:
  envelope: {id: "5f0c1e7a", object: chat.completion.chunk, created: 1767000000, model: m, p: abcdef}
  frames:
    - data: {choices: [{index: 0, delta: {role: assistant, tool_calls: [{id: k3Fq9ZpA1, function: {name: lookup, arguments: ""}, index: 0}]}, finish_reason: null}]}
    # Nothing follows.
    - data: {choices: [{index: 0, delta: {tool_calls: [{function: {name: "", arguments: '{"city":"Par'}, index: 0}]}, finish_reason: null}]}
expect:
  unfinished_calls:
    - {id: k3Fq9ZpA1, name: lookup}
  ending: cut
