format: 2
title: The token limit cuts the arguments inside a string
protocol: mistral-chat
provider: Mistral
provenance: synthetic
sender: vendor
tags: [truncation, tool-arguments]
sources: [https://github.com/0xPlaygrounds/rig/blob/faf0937e4c6150b7eb3ee5c0ee68d4a365efdd41/tests/cassettes/mistral/tool_truncation_matrix/streaming_mistral_small_mid_agent.yaml]
description: >-
  A client that repairs the JSON runs the tool with half a value, and nothing shows that it is half. Mistral cuts
  calls in this way, though in the recording the call shares its chunk with the finish reason.
non_streamed: true
wire:
  envelope: {id: "5f0c1e7a", object: chat.completion.chunk, created: 1767000000, model: m, p: abcdef}
  frames:
    - data: {choices: [{index: 0, delta: {role: assistant, tool_calls: [{id: k3Fq9ZpA1, function: {name: lookup, arguments: ""}, index: 0}]}, finish_reason: null}]}
    # The string never closes.
    - data: {choices: [{index: 0, delta: {tool_calls: [{function: {name: "", arguments: '{"city":"Par'}, index: 0}]}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {content: ""}, finish_reason: length}]}
    - data: "[DONE]"
expect:
  unfinished_calls:
    - {id: k3Fq9ZpA1, name: lookup}
  ending: length
