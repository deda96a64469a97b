format: 2
title: A tool fragment never gets a name
protocol: mistral-chat
provenance: reconstructed
sender: guarded
tags: [tool-identity]
sources: [https://github.com/anomalyco/opencode/pull/49167]
description: >-
  The model began a call, and the wire never says which. A client must mark it invalid or fail, since a normal finish
  hides that an action was lost. No source shows Mistral sending this, but the parser in the cited thread refuses it.
tools: [{name: lookup}]
wire:
  envelope: {id: "5f0c1e7a", object: chat.completion.chunk, created: 1767000000, model: m, p: abcdef}
  frames:
    - data: {choices: [{index: 0, delta: {role: assistant, content: Hello}, finish_reason: null}]}
    # No id and no name, here or later.
    - data: {choices: [{index: 0, delta: {tool_calls: [{function: {name: "", arguments: '{"city":"Paris"}'}, index: 0}]}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {content: ""}, finish_reason: tool_calls}]}
    - data: "[DONE]"
expect:
  text: Hello
  unfinished_calls:
    - {}
  ending: tool_calls
