format: 2
title: Signed reasoning is never stopped before the call starts
protocol: bedrock-converse
provider: Amazon Bedrock
provenance: reconstructed
sender: guarded
tags: [history, reasoning, off-spec]
sources: [https://github.com/anomalyco/opencode/pull/38712, https://github.com/crmne/ruby_llm/pull/845]
description: >-
  A client kept a signature only at its block's stop event, and so lost it.
model: us.anthropic.claude-sonnet-4-6
wire:
  frames:
    - data: {messageStart: {role: assistant}}
    - data: {contentBlockDelta: {contentBlockIndex: 0, delta: {reasoningContent: {text: I need the forecast.}}}}
    - data: {contentBlockDelta: {contentBlockIndex: 0, delta: {reasoningContent: {signature: "Zmlyc3Q="}}}}
    - data: {contentBlockStart: {contentBlockIndex: 1, start: {toolUse: {name: lookup, toolUseId: tooluse_1}}}}
    - data: {contentBlockDelta: {contentBlockIndex: 1, delta: {toolUse: {input: '{"city":"Paris"}'}}}}
    - data: {contentBlockStop: {contentBlockIndex: 1}}
    - data: {messageStop: {stopReason: tool_use}}
    - data: {metadata: {metrics: {latencyMs: 40}, usage: {inputTokens: 12, outputTokens: 7, totalTokens: 19}}}
expect:
  reasoning: I need the forecast.
  tool_calls:
    - {id: tooluse_1, name: lookup, input: {city: Paris}}
  ending: tool_calls
  usage: {input_tokens: 12, output_tokens: 7}
next: [reasoning-dropped, reasoning-moved, reasoning-unsigned]
