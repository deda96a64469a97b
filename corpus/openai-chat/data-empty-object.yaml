format: 1
title: A frame is an empty object
protocol: openai-chat
provenance: synthetic
tags: [envelope, off-spec]
description: >-
  It holds nothing, so skipping it loses nothing. A client that indexes its choices crashes.
wire:
  envelope: {id: chatcmpl-1, object: chat.completion.chunk, created: 1767000000, model: m}
  frames:
    - data: {choices: [{index: 0, delta: {role: assistant, content: Hello}, finish_reason: null}]}
    - data: "{}"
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
