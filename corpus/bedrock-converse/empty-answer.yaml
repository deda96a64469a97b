format: 2
title: The turn ends normally with no block
protocol: bedrock-converse
provenance: synthetic
sender: vendor
tags: [content, history]
sources: [https://github.com/archestra-ai/archestra/pull/4220]
description: >-
  A client sent the turn back as a message with no content, which Bedrock refuses.
wire:
  frames:
    - data: {messageStart: {role: assistant}}
    - data: {messageStop: {stopReason: end_turn}}
    - data: {metadata: {metrics: {latencyMs: 40}, usage: {inputTokens: 12, outputTokens: 7, totalTokens: 19}}}
expect:
  ending: stop
  usage: {input_tokens: 12, output_tokens: 7}
