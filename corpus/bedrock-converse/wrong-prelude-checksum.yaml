format: 2
title: The checksum of a frame's lengths is wrong
protocol: bedrock-converse
provenance: synthetic
sender: unknown
tags: [framing]
description: >-
  The lengths cannot be trusted, so neither this frame nor any later one can be found.
wire:
  frames:
    - data: {messageStart: {role: assistant}}
    - data: {contentBlockDelta: {contentBlockIndex: 0, delta: {text: "It is "}}}
    - {data: {contentBlockDelta: {contentBlockIndex: 0, delta: {text: sunny.}}}, damage: prelude-checksum}
    - data: {contentBlockStop: {contentBlockIndex: 0}}
    - data: {messageStop: {stopReason: end_turn}}
    - data: {metadata: {metrics: {latencyMs: 40}, usage: {inputTokens: 12, outputTokens: 7, totalTokens: 19}}}
expect:
  text: "It is "
  ending: cut
