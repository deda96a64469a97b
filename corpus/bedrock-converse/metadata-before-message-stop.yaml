format: 2
title: The counts come before messageStop
protocol: bedrock-converse
provenance: reconstructed
sender: unknown
tags: [usage, off-spec]
sources: [https://github.com/anomalyco/opencode/pull/46065]
description: >-
  A client that finishes at metadata has no stop reason yet, and takes this truncation for a normal end.
wire:
  frames:
    - data: {messageStart: {role: assistant}}
    - data: {contentBlockDelta: {contentBlockIndex: 0, delta: {text: It is}}}
    - data: {contentBlockStop: {contentBlockIndex: 0}}
    - data: {metadata: {metrics: {latencyMs: 40}, usage: {inputTokens: 12, outputTokens: 7, totalTokens: 19}}}
    - data: {messageStop: {stopReason: max_tokens}}
expect:
  text: It is
  ending: length
  usage: {input_tokens: 12, output_tokens: 7}
