format: 2
title: The token limit falls right after the signed reasoning
protocol: bedrock-converse
provider: Amazon Bedrock
provenance: synthetic
sender: vendor
tags: [truncation, reasoning, history]
sources: [https://github.com/NousResearch/hermes-agent/issues/105780]
description: >-
  The turn has nothing else. Newer Claude models refuse a message of reasoning alone.
model: global.anthropic.claude-sonnet-5
modes: [follow-up]
wire:
  frames:
    - data: {messageStart: {role: assistant}}
    - data: {contentBlockDelta: {contentBlockIndex: 0, delta: {reasoningContent: {text: I need the forecast.}}}}
    - data: {contentBlockDelta: {contentBlockIndex: 0, delta: {reasoningContent: {signature: "Zmlyc3Q="}}}}
    - data: {contentBlockStop: {contentBlockIndex: 0}}
    - data: {messageStop: {stopReason: max_tokens}}
    - data: {metadata: {metrics: {latencyMs: 40}, usage: {inputTokens: 12, outputTokens: 7, totalTokens: 19}}}
expect:
  reasoning: I need the forecast.
  ending: length
  usage: {input_tokens: 12, output_tokens: 7}
next: [reasoning-alone]
