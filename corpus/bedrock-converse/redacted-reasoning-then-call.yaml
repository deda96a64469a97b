format: 2
title: Claude's redacted reasoning comes before a call
protocol: bedrock-converse
provider: Amazon Bedrock
provenance: reconstructed
sender: vendor
tags: [history, reasoning]
sources: [https://github.com/RooCodeInc/Roo-Code/pull/11238]
description: >-
  The same bytes must go back as redactedContent. A client never read them, so its next request began with the call.
model: us.anthropic.claude-sonnet-4-6
modes: [loop]
wire:
  frames:
    - data: {messageStart: {role: assistant}}
    # Claude's own value is base64 already, and Converse encodes it again.
    - data: {contentBlockDelta: {contentBlockIndex: 0, delta: {reasoningContent: {redactedContent: "RWc1dmNHRnhkV1VnZEdodmRXZG9kQT09"}}}}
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
