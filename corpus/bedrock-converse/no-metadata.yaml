format: 2
title: The body ends after messageStop
protocol: bedrock-converse
provenance: synthetic
sender: vendor
tags: [endings, usage]
description: >-
  A lost connection can end any stream there. A client that ends its turn only at metadata never ends this one.
wire:
  frames:
    - data: {messageStart: {role: assistant}}
    - data: {contentBlockDelta: {contentBlockIndex: 0, delta: {text: Hello}}}
    - data: {contentBlockStop: {contentBlockIndex: 0}}
    - data: {messageStop: {stopReason: end_turn}}
expect:
  text: Hello
  ending: stop
