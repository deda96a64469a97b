format: 2
title: A read ends inside a character
protocol: openai-chat
provenance: reconstructed
sender: vendor
tags: [framing, content]
sources: [https://github.com/mrpulor-gh/nuphus/issues/41]
description: >-
  HTTP chunks know nothing of UTF-8. A client that decodes each read by itself puts replacement characters in the
  answer.
wire:
  envelope: {id: chatcmpl-1, object: chat.completion.chunk, created: 1767000000, model: m}
  frames:
    - data: {choices: [{index: 0, delta: {role: assistant, content: "5 € 🙂"}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {}, finish_reason: stop}]}
    - data: "[DONE]"
  cuts: [155, 160]  # inside the euro sign, and inside the emoji
expect:
  text: "5 € 🙂"
  ending: stop
