format: 2
title: The finish reason is error while a call is open
protocol: mistral-chat
provenance: synthetic
sender: vendor
tags: [errors, truncation]
description: >-
  Mistral ends a failed stream with this reason, and an outage can come at any point. A client that takes it for an
  unusual success reports no failure, and may run the cut call.
wire:
  envelope: {id: "5f0c1e7a", object: chat.completion.chunk, created: 1767000000, model: m, p: abcdef}
  frames:
    - data: {choices: [{index: 0, delta: {role: assistant, tool_calls: [{id: k3Fq9ZpA1, function: {name: lookup, arguments: '{"city":"Par'}, index: 0}]}, finish_reason: null}]}
    # No message comes with it.
    - data: {choices: [{index: 0, delta: {content: ""}, finish_reason: error}]}
    - data: "[DONE]"
expect:
  unfinished_calls:
    - {id: k3Fq9ZpA1, name: lookup}
  ending: error
