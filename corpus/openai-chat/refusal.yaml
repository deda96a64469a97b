format: 2
title: The answer is a refusal
protocol: openai-chat
provider: OpenAI
provenance: reconstructed
sender: vendor
tags: [content]
sources: [https://github.com/openai/openai-python/blob/e43b422412a9e96c9cc5192c61fffbe2d7e04836/.inline-snapshot/external/569c877e69429d4cbc1577d2cd6dd33878095c68badc6b6654a69769b391a1c1.bin]
description: >-
  OpenAI sends a refusal in a field of its own. A client that reads only content reports an empty success.
non_streamed: true
wire:
  envelope: {id: chatcmpl-1, object: chat.completion.chunk, created: 1767000000, model: m}
  frames:
    - data: {choices: [{index: 0, delta: {role: assistant, content: null, refusal: ""}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {refusal: "I cannot "}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {refusal: help with that.}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {}, finish_reason: stop}]}
    - data: "[DONE]"
expect:
  text: I cannot help with that.
  ending: stop
tolerate:
  - name: raises-refusal
    why: A refusal may be raised, so that it is not taken for an answer.
    ending: error
  - name: refusal-as-filter
    why: A refusal may be reported as a filtered turn.
    ending: content_filter
