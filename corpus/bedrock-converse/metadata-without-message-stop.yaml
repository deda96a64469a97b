format: 2
title: The counts arrive, and messageStop does not
protocol: bedrock-converse
provenance: reconstructed
sender: guarded
tags: [truncation, endings]
sources: [https://github.com/anomalyco/opencode/pull/46065]
description: >-
  A client took metadata for the end, and made up a stop. Its fix names no server that sends this.
wire:
  frames:
    - data: {messageStart: {role: assistant}}
    - data: {contentBlockDelta: {contentBlockIndex: 0, delta: {text: It is}}}
    - data: {metadata: {metrics: {latencyMs: 40}, usage: {inputTokens: 12, outputTokens: 7, totalTokens: 19}}}
expect:
  text: It is
  ending: cut
  usage: {input_tokens: 12, output_tokens: 7}
