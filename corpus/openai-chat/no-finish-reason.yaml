format: 2
title: The body ends with no finish reason and no [DONE]
protocol: openai-chat
provenance: reconstructed
sender: vendor
tags: [truncation, endings]
sources: [https://github.com/NousResearch/hermes-agent/pull/67923]
description: >-
  A proxy that loses its upstream can end the HTTP body cleanly in the middle of the answer. A client that supplied stop
  passed half an answer off as whole, and no retry happened.
wire:
  envelope: {id: chatcmpl-1, object: chat.completion.chunk, created: 1767000000, model: m}
  frames:
    - data: {choices: [{index: 0, delta: {role: assistant, content: The capital}, finish_reason: null}]}
    # Nothing follows.
    - data: {choices: [{index: 0, delta: {content: " of"}, finish_reason: null}]}
expect:
  text: The capital of
  ending: cut
