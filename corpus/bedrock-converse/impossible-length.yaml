format: 2
title: A frame claims to be far longer than any may be
protocol: bedrock-converse
provenance: synthetic
sender: unknown
tags: [framing]
description: >-
  A client that waits for the rest takes the later frames for part of this one. It must fail by the end of the body.
wire:
  frames:
    - data: {messageStart: {role: assistant}}
    - data: {contentBlockDelta: {contentBlockIndex: 0, delta: {text: "It is "}}}
    - {data: {contentBlockDelta: {contentBlockIndex: 0, delta: {text: sunny.}}}, damage: length}
    - data: {contentBlockStop: {contentBlockIndex: 0}}
    - data: {messageStop: {stopReason: end_turn}}
    - data: {metadata: {metrics: {latencyMs: 40}, usage: {inputTokens: 12, outputTokens: 7, totalTokens: 19}}}
expect:
  text: "It is "
  ending: cut
