format: 2
title: Two whole calls have no index
protocol: mistral-chat
provenance: reconstructed
sender: unknown
tags: [tool-identity]
sources: [https://github.com/comet-ml/opik/issues/8362]
description: >-
  The index is optional, and Mistral's types read a missing one as 0. A client that joined entries by index merged the
  two calls. The report builds its chunks by hand. Mistral has left the index out of a single call, but is not known
  to do so for two.
wire:
  envelope: {id: "5f0c1e7a", object: chat.completion.chunk, created: 1767000000, model: m, p: abcdef}
  frames:
    - data: {choices: [{index: 0, delta: {role: assistant, content: ""}, finish_reason: null}]}
    # Only the ids tell them apart.
    - data: {choices: [{index: 0, delta: {content: "", tool_calls: [{id: k3Fq9ZpA1, function: {name: lookup, arguments: '{"city":"Paris"}'}}, {id: m7Xw2RtB2, function: {name: lookup, arguments: '{"city":"Rome"}'}}]}, finish_reason: tool_calls}]}
    - data: "[DONE]"
expect:
  tool_calls:
    - {id: k3Fq9ZpA1, name: lookup, input: {city: Paris}}
    - {id: m7Xw2RtB2, name: lookup, input: {city: Rome}}
  ending: tool_calls
