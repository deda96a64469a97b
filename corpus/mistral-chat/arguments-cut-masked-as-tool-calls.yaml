format: 2
title: The arguments are cut, but the finish reason is tool_calls
protocol: mistral-chat
provenance: synthetic
sender: guarded
tags: [truncation, tool-arguments, endings]
sources: [https://github.com/openclaw/openclaw/pull/117137]
description: >-
  A client that trusts the reason and repairs the JSON runs the tool with half a value. A client's Mistral parser now
  demands whole JSON. In recordings, Mistral reports such a cut as length.
wire:
  envelope: {id: "5f0c1e7a", object: chat.completion.chunk, created: 1767000000, model: m, p: abcdef}
  frames:
    - data: {choices: [{index: 0, delta: {role: assistant, tool_calls: [{id: k3Fq9ZpA1, function: {name: lookup, arguments: ""}, index: 0}]}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {tool_calls: [{function: {name: "", arguments: '{"city":"Par'}, index: 0}]}, finish_reason: null}]}
    # The reason claims success.
    - data: {choices: [{index: 0, delta: {content: ""}, finish_reason: tool_calls}]}
    - data: "[DONE]"
expect:
  unfinished_calls:
    - {id: k3Fq9ZpA1, name: lookup}
  ending: tool_calls
