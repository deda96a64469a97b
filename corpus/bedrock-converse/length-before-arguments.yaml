format: 2
title: The token limit cuts a call before its first byte of input
protocol: bedrock-converse
provenance: synthetic
sender: vendor
tags: [truncation, tool-arguments]
description: >-
  Only the stop reason tells this from a call that takes no arguments. The tool must not run with its defaults.
wire:
  frames:
    - data: {messageStart: {role: assistant}}
    - data: {contentBlockStart: {contentBlockIndex: 0, start: {toolUse: {name: lookup, toolUseId: tooluse_1}}}}
    - data: {contentBlockDelta: {contentBlockIndex: 0, delta: {toolUse: {input: ""}}}}
    - data: {contentBlockStop: {contentBlockIndex: 0}}
    - data: {messageStop: {stopReason: max_tokens}}
    - data: {metadata: {metrics: {latencyMs: 40}, usage: {inputTokens: 12, outputTokens: 7, totalTokens: 19}}}
expect:
  unfinished_calls:
    - {id: tooluse_1, name: lookup}
  ending: length
  usage: {input_tokens: 12, output_tokens: 7}
