format: 2
title: A frame is an empty object
protocol: openai-chat
provider: llama.cpp
provenance: reconstructed
sender: compatible
tags: [envelope, off-spec]
sources: [https://github.com/ggml-org/llama.cpp/pull/10694]
description: >-
  A llama.cpp build of 2024 sent this before its last chunk. It holds nothing, so skipping it loses nothing. A client
  that indexes its choices crashes.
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
