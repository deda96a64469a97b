format: 2
title: Reads end inside a length, a header, a character and a checksum
protocol: bedrock-converse
provenance: synthetic
sender: vendor
tags: [framing]
sources: [https://github.com/Kuberwastaken/claurst/pull/238]
description: >-
  A network splits and joins frames anywhere. The last read has several.
wire:
  frames:
    - data: {messageStart: {role: assistant}}
    - data: {contentBlockDelta: {contentBlockIndex: 0, delta: {text: "Il fait 20° "}}}
    - data: {contentBlockDelta: {contentBlockIndex: 0, delta: {text: "à Paris 🌞"}}}
    - data: {contentBlockStop: {contentBlockIndex: 0}}
    - data: {messageStop: {stopReason: end_turn}}
    - data: {metadata: {metrics: {latencyMs: 40}, usage: {inputTokens: 12, outputTokens: 7, totalTokens: 19}}}
  cuts: [2, 128, 297, 427, 434]
expect:
  text: "Il fait 20° à Paris 🌞"
  ending: stop
  usage: {input_tokens: 12, output_tokens: 7}
