format: 2
title: Each event is padded with a field that the service model lacks
protocol: bedrock-converse
provider: Amazon Bedrock
provenance: reconstructed
sender: vendor
tags: [envelope]
sources:
  - https://github.com/0xPlaygrounds/rig/blob/b75850e899498647563af2d644ee72d28ac7a69e/tests/cassettes/bedrock/raw_streaming/raw_stream_surfaces_two_distinct_tool_calls.yaml
  - https://github.com/langchain-ai/langchain-aws/blob/0434c7f94f6c27bfa275534f8ff1b0c3f1738144/libs/aws/tests/cassettes/test_agent_loop_streaming%5Bv1%5D.yaml.gz
description: >-
  Bedrock adds a piece of the alphabet to each payload, and an empty serverToolUsage to the counts. A client with strict
  types rejects them.
wire:
  frames:
    - data: {messageStart: {role: assistant, p: abcdefgh}}
    - data: {contentBlockDelta: {contentBlockIndex: 0, delta: {text: Checking.}, p: abcdefgh}}
    - data: {contentBlockStop: {contentBlockIndex: 0, p: abcdefgh}}
    - data: {contentBlockStart: {contentBlockIndex: 1, start: {toolUse: {name: lookup, toolUseId: tooluse_1}}, p: abcdefgh}}
    - data: {contentBlockDelta: {contentBlockIndex: 1, delta: {toolUse: {input: '{"city":"Paris"}'}}, p: abcdefgh}}
    - data: {contentBlockStop: {contentBlockIndex: 1, p: abcdefgh}}
    - data: {messageStop: {stopReason: tool_use, p: abcdefgh}}
    - data: {metadata: {metrics: {latencyMs: 40}, usage: {inputTokens: 12, outputTokens: 7, totalTokens: 19, serverToolUsage: {}}, p: abcdefgh}}
expect:
  text: Checking.
  tool_calls:
    - {id: tooluse_1, name: lookup, input: {city: Paris}}
  ending: tool_calls
  usage: {input_tokens: 12, output_tokens: 7}
