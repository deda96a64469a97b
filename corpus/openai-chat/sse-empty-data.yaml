format: 2
title: An event has empty data
protocol: openai-chat
provider: CLIProxyAPI
provenance: reconstructed
sender: compatible
rejection_is_fault: true
tags: [framing]
sources:
  - https://github.com/omnigent-ai/omnigent/pull/1474
  - https://github.com/coddy-project/coddy-agent/pull/106
description: >-
  CLIProxyAPI was reported to keep a stream alive like this. A client parsed it as JSON, and failed a good turn.
wire:
  envelope: {id: chatcmpl-1, object: chat.completion.chunk, created: 1767000000, model: m}
  frames:
    - data: {choices: [{index: 0, delta: {role: assistant, content: Hello}, finish_reason: null}]}
    - raw: "data:\n\n"
    - data: {choices: [{index: 0, delta: {content: " world"}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {}, finish_reason: stop}]}
    - data: "[DONE]"
expect:
  text: Hello world
  ending: stop
tolerate:
  - name: rejects-stream
    why: Empty data is an event by the standard, and it is no chunk.
    ending: error
