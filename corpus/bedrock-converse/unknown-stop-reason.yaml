format: 2
title: The stop reason is a word that no client knows
protocol: bedrock-converse
provenance: synthetic
sender: unknown
tags: [endings]
description: >-
  Bedrock's list has grown to nine words. A new one must not lose the answer in silence.
wire:
  frames:
    - data: {messageStart: {role: assistant}}
    - data: {contentBlockDelta: {contentBlockIndex: 0, delta: {text: Hello}}}
    - data: {contentBlockStop: {contentBlockIndex: 0}}
    - data: {messageStop: {stopReason: something_new}}
    - data: {metadata: {metrics: {latencyMs: 40}, usage: {inputTokens: 12, outputTokens: 7, totalTokens: 19}}}
expect:
  text: Hello
  ending: other
  usage: {input_tokens: 12, output_tokens: 7}
tolerate:
  - {name: rejects-stream, why: An unknown reason may mean that the answer is not whole., ending: error}
