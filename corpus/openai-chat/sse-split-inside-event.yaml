format: 2
title: Reads end inside the field name, the JSON and the blank line
protocol: openai-chat
provenance: synthetic
sender: vendor
tags: [framing]
description: >-
  A network can split the body anywhere, so a read is not an event. A client that parses each read by itself drops or
  rejects the pieces.
wire:
  envelope: {id: chatcmpl-1, object: chat.completion.chunk, created: 1767000000, model: m}
  frames:
    - data: {choices: [{index: 0, delta: {role: assistant, content: Good day}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {}, finish_reason: stop}]}
    - data: "[DONE]"
  cuts: [2, 154, 187]  # in data:, in the text, and between the two line feeds
expect:
  text: Good day
  ending: stop
