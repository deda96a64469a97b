format: 2
title: Two calls in one turn
protocol: bedrock-converse
provider: Amazon Bedrock
provenance: reconstructed
sender: vendor
tags: [plain, tool-identity]
sources: [https://github.com/vercel/ai/issues/3068, https://github.com/agno-agi/agno/pull/6694]
description: >-
  Each block is stopped before the next starts. One client joined the two inputs. Another sent each result in a message
  of its own, which Bedrock refuses.
non_streamed: true
wire:
  frames:
    - data: {messageStart: {role: assistant}}
    - data: {contentBlockStart: {contentBlockIndex: 0, start: {toolUse: {name: lookup, toolUseId: tooluse_1}}}}
    - data: {contentBlockDelta: {contentBlockIndex: 0, delta: {toolUse: {input: '{"city":"Paris"}'}}}}
    - data: {contentBlockStop: {contentBlockIndex: 0}}
    - data: {contentBlockStart: {contentBlockIndex: 1, start: {toolUse: {name: lookup, toolUseId: tooluse_2}}}}
    - data: {contentBlockDelta: {contentBlockIndex: 1, delta: {toolUse: {input: '{"city":"Rome"}'}}}}
    - data: {contentBlockStop: {contentBlockIndex: 1}}
    - data: {messageStop: {stopReason: tool_use}}
    - data: {metadata: {metrics: {latencyMs: 40}, usage: {inputTokens: 12, outputTokens: 7, totalTokens: 19}}}
expect:
  tool_calls:
    - {id: tooluse_1, name: lookup, input: {city: Paris}}
    - {id: tooluse_2, name: lookup, input: {city: Rome}}
  ending: tool_calls
  usage: {input_tokens: 12, output_tokens: 7}
