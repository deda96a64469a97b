format: 2
title: A filter ends the turn inside a call's input
protocol: bedrock-converse
provenance: synthetic
sender: vendor
tags: [endings, tool-arguments, truncation]
description: >-
  The block is stopped, and the call must not run.
wire:
  frames:
    - data: {messageStart: {role: assistant}}
    - data: {contentBlockStart: {contentBlockIndex: 0, start: {toolUse: {name: lookup, toolUseId: tooluse_1}}}}
    - data: {contentBlockDelta: {contentBlockIndex: 0, delta: {toolUse: {input: '{"city":"Par'}}}}
    - data: {contentBlockStop: {contentBlockIndex: 0}}
    - data: {messageStop: {stopReason: content_filtered}}
    - data: {metadata: {metrics: {latencyMs: 40}, usage: {inputTokens: 12, outputTokens: 7, totalTokens: 19}}}
expect:
  unfinished_calls:
    - {id: tooluse_1, name: lookup}
  ending: content_filter
  usage: {input_tokens: 12, output_tokens: 7}
