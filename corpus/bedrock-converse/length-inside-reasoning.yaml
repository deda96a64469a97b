format: 2
title: The token limit cuts the reasoning before its signature
protocol: bedrock-converse
provider: Amazon Bedrock
provenance: synthetic
sender: guarded
tags: [truncation, reasoning, history]
sources: [https://github.com/can1357/oh-my-pi/pull/333, https://github.com/earendil-works/pi/issues/2063]
description: >-
  Claude refuses reasoning that has no signature, so the next request must leave it out or make text of it. The reports
  are of streams that were interrupted, and none shows Claude leaving out the signature at the token limit.
model: us.anthropic.claude-sonnet-4-6
wire:
  frames:
    - data: {messageStart: {role: assistant}}
    - data: {contentBlockDelta: {contentBlockIndex: 0, delta: {reasoningContent: {text: I need the}}}}
    - data: {contentBlockStop: {contentBlockIndex: 0}}
    - data: {messageStop: {stopReason: max_tokens}}
    - data: {metadata: {metrics: {latencyMs: 40}, usage: {inputTokens: 12, outputTokens: 7, totalTokens: 19}}}
expect:
  reasoning: I need the
  ending: length
  usage: {input_tokens: 12, output_tokens: 7}
next: [reasoning-unsigned]
