format: 2
title: The text holds U+2028, U+2029 and U+0085
protocol: mistral-chat
provenance: synthetic
sender: vendor
tags: [framing, content]
description: >-
  A model can write these characters, JSON allows them unescaped, and only CR and LF end an SSE line. A client that
  splits lines by Unicode rules cuts the frame in two.
wire:
  envelope: {id: "5f0c1e7a", object: chat.completion.chunk, created: 1767000000, model: m, p: abcdef}
  frames:
    # The escapes are YAML. The wire has the characters themselves.
    - data: {choices: [{index: 0, delta: {role: assistant, content: "one\u2028two\u2029three\u0085four"}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {content: ""}, finish_reason: stop}]}
    - data: "[DONE]"
expect:
  text: "one\u2028two\u2029three\u0085four"
  ending: stop
