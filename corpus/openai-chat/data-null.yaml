format: 2
title: A frame is the JSON value null
protocol: openai-chat
provider: AgentRouter
provenance: reconstructed
sender: compatible
rejection_is_fault: true
tags: [envelope, off-spec]
sources:
  - https://github.com/lidge-jun/opencodex/issues/1219
  - https://github.com/NousResearch/hermes-agent/pull/89575
description: >-
  AgentRouter sent it in the middle of a healthy stream. Clients read its choices and crashed.
wire:
  envelope: {id: chatcmpl-1, object: chat.completion.chunk, created: 1767000000, model: m}
  frames:
    - data: {choices: [{index: 0, delta: {role: assistant, content: Hello}, finish_reason: null}]}
    - data: "null"
    - data: {choices: [{index: 0, delta: {content: " world"}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {}, finish_reason: stop}]}
    - data: "[DONE]"
expect:
  text: Hello world
  ending: stop
tolerate:
  - name: rejects-stream
    why: The frame is no chunk, and a loud error loses nothing in silence.
    ending: error
