format: 1
title: The content type names no charset
protocol: openai-chat
provenance: reconstructed
tags: [framing, content]
sources: [https://github.com/Moyf/moys-asr-workflow/pull/132]
description: >-
  An event stream is always UTF-8. A client that fell back to Latin-1 garbled the text, and took its byte 0x85 for a
  line break.
wire:
  headers: {content-type: text/event-stream}
  envelope: {id: chatcmpl-1, object: chat.completion.chunk, created: 1767000000, model: m}
  frames:
    - data: {choices: [{index: 0, delta: {role: assistant, content: "Åland"}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {}, finish_reason: stop}]}
    - data: "[DONE]"
expect:
  text: "Åland"
  ending: stop
