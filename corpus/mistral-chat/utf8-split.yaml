format: 2
title: A read ends inside a character
protocol: mistral-chat
provenance: synthetic
sender: vendor
tags: [framing, content]
description: >-
  HTTP chunks know nothing of UTF-8. A client that decodes each read by itself puts replacement characters in the
  answer.
wire:
  envelope: {id: "5f0c1e7a", object: chat.completion.chunk, created: 1767000000, model: m, p: abcdef}
  frames:
    - data: {choices: [{index: 0, delta: {role: assistant, content: "5 € 🙂"}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {content: ""}, finish_reason: stop}]}
    - data: "[DONE]"
  cuts: [166, 171]  # inside the euro sign, and inside the emoji
expect:
  text: "5 € 🙂"
  ending: stop
