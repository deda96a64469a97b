format: 2
title: A later metadata event has no usage
protocol: bedrock-converse
provenance: reconstructed
sender: guarded
tags: [usage, off-spec]
sources: [https://github.com/anomalyco/opencode/pull/38712]
description: >-
  A client let it erase the counts of the first. Its fix names no server that sends this.
wire:
  frames:
    - data: {messageStart: {role: assistant}}
    - data: {contentBlockDelta: {contentBlockIndex: 0, delta: {text: Hello}}}
    - data: {contentBlockStop: {contentBlockIndex: 0}}
    - data: {messageStop: {stopReason: end_turn}}
    - data: {metadata: {metrics: {latencyMs: 40}, usage: {inputTokens: 12, outputTokens: 7, totalTokens: 19}}}
    - data: {metadata: {metrics: {latencyMs: 41}}}
expect:
  text: Hello
  ending: stop
  usage: {input_tokens: 12, output_tokens: 7}
tolerate:
  - {name: rejects-stream, why: The service model requires usage in each metadata event., ending: error}
