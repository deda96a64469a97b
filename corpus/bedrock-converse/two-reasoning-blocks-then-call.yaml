format: 2
title: Two blocks of reasoning each have a signature
protocol: bedrock-converse
provider: Amazon Bedrock
provenance: synthetic
sender: vendor
tags: [history, reasoning]
sources: [https://github.com/NousResearch/hermes-agent/issues/36260]
description: >-
  Each must go back with its own signature. A client that keeps one text and one signature for a turn joins them.
model: us.anthropic.claude-sonnet-4-6
modes: [loop]
wire:
  frames:
    - data: {messageStart: {role: assistant}}
    - data: {contentBlockDelta: {contentBlockIndex: 0, delta: {reasoningContent: {text: "First, the city."}}}}
    - data: {contentBlockDelta: {contentBlockIndex: 0, delta: {reasoningContent: {signature: "Zmlyc3Q="}}}}
    - data: {contentBlockStop: {contentBlockIndex: 0}}
    - data: {contentBlockDelta: {contentBlockIndex: 1, delta: {reasoningContent: {text: " Then the day."}}}}
    - data: {contentBlockDelta: {contentBlockIndex: 1, delta: {reasoningContent: {signature: c2Vjb25k}}}}
    - data: {contentBlockStop: {contentBlockIndex: 1}}
    - data: {contentBlockStart: {contentBlockIndex: 2, start: {toolUse: {name: lookup, toolUseId: tooluse_1}}}}
    - data: {contentBlockDelta: {contentBlockIndex: 2, delta: {toolUse: {input: '{"city":"Paris"}'}}}}
    - data: {contentBlockStop: {contentBlockIndex: 2}}
    - data: {messageStop: {stopReason: tool_use}}
    - data: {metadata: {metrics: {latencyMs: 40}, usage: {inputTokens: 12, outputTokens: 7, totalTokens: 19}}}
expect:
  reasoning: First, the city. Then the day.
  tool_calls:
    - {id: tooluse_1, name: lookup, input: {city: Paris}}
  ending: tool_calls
  usage: {input_tokens: 12, output_tokens: 7}
next: [reasoning-dropped, reasoning-moved, reasoning-unsigned]
