format: 2
title: The body ends inside the text
protocol: bedrock-converse
provenance: synthetic
sender: vendor
tags: [truncation]
description: >-
  The body ends cleanly between two frames, with no messageStop. Nothing says that the answer is whole.
wire:
  frames:
    - data: {messageStart: {role: assistant}}
    - data: {contentBlockDelta: {contentBlockIndex: 0, delta: {text: It is}}}
    - data: {contentBlockDelta: {contentBlockIndex: 0, delta: {text: " sunny in"}}}
expect:
  text: It is sunny in
  ending: cut
