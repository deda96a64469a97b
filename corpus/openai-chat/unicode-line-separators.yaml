format: 2
title: The text holds U+2028, U+2029 and U+0085
protocol: openai-chat
provider: OpenAI
provenance: reconstructed
sender: vendor
tags: [framing, content]
sources: [https://github.com/openai/openai-python/issues/1230]
description: >-
  JSON allows these characters unescaped, OpenAI sent one so, and only CR and LF end an SSE line. A client that split
  lines by Unicode rules cut the frame in two.
wire:
  envelope: {id: chatcmpl-1, object: chat.completion.chunk, created: 1767000000, model: m}
  frames:
    # The escapes are YAML. The wire has the characters themselves.
    - data: {choices: [{index: 0, delta: {role: assistant, content: "one\u2028two\u2029three\u0085four"}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {}, finish_reason: stop}]}
    - data: "[DONE]"
expect:
  text: "one\u2028two\u2029three\u0085four"
  ending: stop
