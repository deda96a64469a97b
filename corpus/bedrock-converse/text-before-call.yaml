format: 2
title: Text has no start event, so the first start has index 1
protocol: bedrock-converse
provider: Amazon Bedrock
provenance: reconstructed
sender: vendor
tags: [tool-identity, history]
sources:
  - https://github.com/NousResearch/hermes-agent/issues/108200
  - https://github.com/NousResearch/hermes-agent/pull/107472
description: >-
  A client counted blocks as they came and ignored their indexes. It lost some text and put the rest after the call, and
  Claude refused the next request.
model: us.anthropic.claude-opus-4-8
wire:
  frames:
    - data: {messageStart: {role: assistant}}
    - data: {contentBlockDelta: {contentBlockIndex: 0, delta: {text: Let me}}}
    - data: {contentBlockDelta: {contentBlockIndex: 0, delta: {text: " look"}}}
    - data: {contentBlockDelta: {contentBlockIndex: 0, delta: {text: " that up."}}}
    - data: {contentBlockStop: {contentBlockIndex: 0}}
    - data: {contentBlockStart: {contentBlockIndex: 1, start: {toolUse: {name: lookup, toolUseId: tooluse_1}}}}
    - data: {contentBlockDelta: {contentBlockIndex: 1, delta: {toolUse: {input: '{"city":"Paris"}'}}}}
    - data: {contentBlockStop: {contentBlockIndex: 1}}
    - data: {messageStop: {stopReason: tool_use}}
    - data: {metadata: {metrics: {latencyMs: 40}, usage: {inputTokens: 12, outputTokens: 7, totalTokens: 19}}}
expect:
  text: Let me look that up.
  tool_calls:
    - {id: tooluse_1, name: lookup, input: {city: Paris}}
  ending: tool_calls
  usage: {input_tokens: 12, output_tokens: 7}
next: [text-dropped, text-after-call]
