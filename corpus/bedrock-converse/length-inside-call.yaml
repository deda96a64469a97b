format: 2
title: The token limit cuts a call, and its block is never stopped
protocol: bedrock-converse
provider: Amazon Bedrock
provenance: reconstructed
sender: vendor
tags: [truncation, tool-arguments]
sources: [https://github.com/aaif-goose/goose/issues/11838, https://github.com/aaif-goose/goose/pull/11872]
description: >-
  A client handed calls over at their stop event. It dropped this one in silence, and reported a normal end.
wire:
  frames:
    - data: {messageStart: {role: assistant}}
    - data: {contentBlockStart: {contentBlockIndex: 0, start: {toolUse: {name: lookup, toolUseId: tooluse_1}}}}
    - data: {contentBlockDelta: {contentBlockIndex: 0, delta: {toolUse: {input: '{"city":"Par'}}}}
    - data: {messageStop: {stopReason: max_tokens}}
    - data: {metadata: {metrics: {latencyMs: 40}, usage: {inputTokens: 12, outputTokens: 7, totalTokens: 19}}}
expect:
  unfinished_calls:
    - {id: tooluse_1, name: lookup}
  ending: length
  usage: {input_tokens: 12, output_tokens: 7}
