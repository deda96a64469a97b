format: 2
title: The user goes on after a cut call
protocol: mistral-chat
provider: Mistral
provenance: synthetic
sender: vendor
tags: [history, truncation]
sources:
  - https://github.com/mistralai/mistral-vibe/issues/578
  - https://github.com/datapizza-labs/datapizza-ai/issues/98
description: >-
  A client may answer the cut call with an error. Mistral then needs an assistant message, if only a placeholder, before
  the user's. In the sources, the user's message follows other results.
model: mistral-large-latest
modes: [follow-up]
wire:
  envelope: {id: "5f0c1e7a", object: chat.completion.chunk, created: 1767000000, model: mistral-large-latest, p: abcdef}
  frames:
    - data: {choices: [{index: 0, delta: {role: assistant, tool_calls: [{id: k3Fq9ZpA1, function: {name: lookup, arguments: '{"city":"Pa'}, index: 0}]}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {content: ""}, finish_reason: length}]}
    - data: "[DONE]"
expect:
  unfinished_calls:
    - {id: k3Fq9ZpA1, name: lookup}
  ending: length
next: [user-after-result, call-without-result]
