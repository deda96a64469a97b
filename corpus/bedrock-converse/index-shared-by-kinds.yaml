format: 2
title: A text and a call have the same index
protocol: bedrock-converse
provenance: synthetic
sender: unknown
tags: [tool-identity, off-spec]
sources: [https://github.com/danny-avila/LibreChat/pull/10647]
description: >-
  One report says that blocks of different kinds can share an index. It shows no frames, so these are a guess. A client
  merged by index, and failed.
wire:
  frames:
    - data: {messageStart: {role: assistant}}
    - data: {contentBlockDelta: {contentBlockIndex: 0, delta: {text: Checking.}}}
    - data: {contentBlockStart: {contentBlockIndex: 0, start: {toolUse: {name: lookup, toolUseId: tooluse_1}}}}
    - data: {contentBlockDelta: {contentBlockIndex: 0, delta: {toolUse: {input: '{"city":"Paris"}'}}}}
    - data: {contentBlockStop: {contentBlockIndex: 0}}
    - data: {messageStop: {stopReason: tool_use}}
    - data: {metadata: {metrics: {latencyMs: 40}, usage: {inputTokens: 12, outputTokens: 7, totalTokens: 19}}}
expect:
  text: Checking.
  tool_calls:
    - {id: tooluse_1, name: lookup, input: {city: Paris}}
  ending: tool_calls
  usage: {input_tokens: 12, output_tokens: 7}
tolerate:
  - {name: rejects-stream, why: Bedrock gives each block an index of its own., ending: error}
