format: 1
title: A frame is the JSON value null
protocol: openai-chat
provenance: reconstructed
tags: [envelope, off-spec]
sources: [https://github.com/NousResearch/hermes-agent/pull/80822]
description: >-
  Some gateways keep a stream alive with it. Clients read its choices and crashed.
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
