format: 2
title: Two whole calls share one chunk
protocol: mistral-chat
provider: Mistral
provenance: reconstructed
sender: vendor
tags: [tool-identity]
sources: [https://github.com/comet-ml/opik/pull/7385]
description: >-
  Mistral sends parallel calls in one delta, each with its own index. A client that reads the first entry loses the
  second call.
wire:
  envelope: {id: "5f0c1e7a", object: chat.completion.chunk, created: 1767000000, model: m, p: abcdef}
  frames:
    - data: {choices: [{index: 0, delta: {role: assistant, content: ""}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {content: "", tool_calls: [{id: k3Fq9ZpA1, function: {name: lookup, arguments: '{"city":"Paris"}'}, index: 0}, {id: m7Xw2RtB2, function: {name: lookup, arguments: '{"city":"Rome"}'}, index: 1}]}, finish_reason: tool_calls}]}
    - data: "[DONE]"
expect:
  tool_calls:
    - {id: k3Fq9ZpA1, name: lookup, input: {city: Paris}}
    - {id: m7Xw2RtB2, name: lookup, input: {city: Rome}}
  ending: tool_calls
