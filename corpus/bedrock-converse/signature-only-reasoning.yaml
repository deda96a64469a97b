format: 2
title: Reasoning has a signature and no text
protocol: bedrock-converse
provider: Amazon Bedrock
provenance: reconstructed
sender: vendor
tags: [history, reasoning]
sources: [https://github.com/0xPlaygrounds/rig/issues/1684, https://github.com/BerriAI/litellm/pull/38809]
description: >-
  Claude's adaptive thinking sends such blocks. A client dropped the block for being empty, and the next request was
  refused.
model: us.anthropic.claude-opus-4-7
wire:
  frames:
    - data: {messageStart: {role: assistant}}
    - data: {contentBlockDelta: {contentBlockIndex: 0, delta: {reasoningContent: {signature: "Zmlyc3Q="}}}}
    - data: {contentBlockStop: {contentBlockIndex: 0}}
    - data: {contentBlockStart: {contentBlockIndex: 1, start: {toolUse: {name: lookup, toolUseId: tooluse_1}}}}
    - data: {contentBlockDelta: {contentBlockIndex: 1, delta: {toolUse: {input: '{"city":"Paris"}'}}}}
    - data: {contentBlockStop: {contentBlockIndex: 1}}
    - data: {messageStop: {stopReason: tool_use}}
    - data: {metadata: {metrics: {latencyMs: 40}, usage: {inputTokens: 12, outputTokens: 7, totalTokens: 19}}}
expect:
  tool_calls:
    - {id: tooluse_1, name: lookup, input: {city: Paris}}
  ending: tool_calls
  usage: {input_tokens: 12, output_tokens: 7}
next: [reasoning-dropped, reasoning-moved, reasoning-unsigned]
