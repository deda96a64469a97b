format: 2
title: A turn with a call ends with end_turn
protocol: bedrock-converse
provider: Amazon Bedrock
provenance: reconstructed
sender: vendor
tags: [endings, tool-identity]
sources:
  - https://github.com/strands-agents/harness-sdk/issues/644
  - https://github.com/strands-agents/harness-sdk/pull/1827
description: >-
  Bedrock has done this for gpt-oss and for Claude. A client ran tools only after tool_use, so the agent stopped.
non_streamed: true
wire:
  frames:
    - data: {messageStart: {role: assistant}}
    - data: {contentBlockStart: {contentBlockIndex: 0, start: {toolUse: {name: lookup, toolUseId: tooluse_1}}}}
    - data: {contentBlockDelta: {contentBlockIndex: 0, delta: {toolUse: {input: '{"city":"Paris"}'}}}}
    - data: {contentBlockStop: {contentBlockIndex: 0}}
    - data: {messageStop: {stopReason: end_turn}}
    - data: {metadata: {metrics: {latencyMs: 40}, usage: {inputTokens: 12, outputTokens: 7, totalTokens: 19}}}
expect:
  tool_calls:
    - {id: tooluse_1, name: lookup, input: {city: Paris}}
  ending: stop
  usage: {input_tokens: 12, output_tokens: 7}
