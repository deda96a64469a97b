format: 2
title: A frame has a wrong checksum, and sound frames follow
protocol: bedrock-converse
provenance: synthetic
sender: guarded
tags: [framing]
sources: [https://github.com/vercel/ai/issues/18994, https://github.com/vercel/ai/pull/19117]
description: >-
  A reader must stop there, since the frame's text cannot be trusted. A client tried the same frame again at each read,
  and went silent.
wire:
  frames:
    - data: {messageStart: {role: assistant}}
    - data: {contentBlockDelta: {contentBlockIndex: 0, delta: {text: "It is "}}}
    - {data: {contentBlockDelta: {contentBlockIndex: 0, delta: {text: sunmy}}}, damage: checksum}
    - data: {contentBlockDelta: {contentBlockIndex: 0, delta: {text: " today."}}}
    - data: {contentBlockStop: {contentBlockIndex: 0}}
    - data: {messageStop: {stopReason: end_turn}}
    - data: {metadata: {metrics: {latencyMs: 40}, usage: {inputTokens: 12, outputTokens: 7, totalTokens: 19}}}
expect:
  text: "It is "
  ending: cut
