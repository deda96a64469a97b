format: 2
title: The body ends with no finish reason and no [DONE]
protocol: mistral-chat
provenance: synthetic
sender: vendor
tags: [truncation, endings]
description: >-
  The HTTP body ends cleanly in the middle of the answer. A client that supplies stop passes half an answer off as
  whole, and no retry happens. Any proxy that gives up can end a body in this way.
wire:
  envelope: {id: "5f0c1e7a", object: chat.completion.chunk, created: 1767000000, model: m, p: abcdef}
  frames:
    - data: {choices: [{index: 0, delta: {role: assistant, content: The capital}, finish_reason: null}]}
    # Nothing follows.
    - data: {choices: [{index: 0, delta: {content: " of"}, finish_reason: null}]}
expect:
  text: The capital of
  ending: cut
