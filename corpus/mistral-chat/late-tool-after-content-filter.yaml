format: 2
title: A tool call arrives after the finish reason content_filter
protocol: mistral-chat
provenance: reconstructed
sender: guarded
tags: [late-content, truncation]
sources: [https://github.com/anomalyco/opencode/pull/49167]
description: >-
  The provider has said that the turn was filtered, and nothing confirms the call that follows. Its arguments are
  whole, but it must not run. No source shows Mistral sending this, but the fix proposed in the cited thread covers
  its Mistral parser too. The reason content_filter is not among those that Mistral's types list, though they accept
  any word.
wire:
  envelope: {id: "5f0c1e7a", object: chat.completion.chunk, created: 1767000000, model: m, p: abcdef}
  frames:
    - data: {choices: [{index: 0, delta: {role: assistant, content: Hello}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {content: ""}, finish_reason: content_filter}]}
    # The call is late.
    - data: {choices: [{index: 0, delta: {tool_calls: [{id: k3Fq9ZpA1, function: {name: lookup, arguments: '{"city":"Paris"}'}, index: 0}]}, finish_reason: null}]}
    - data: "[DONE]"
expect:
  text: Hello
  unfinished_calls:
    - {id: k3Fq9ZpA1, name: lookup}
  ending: content_filter
