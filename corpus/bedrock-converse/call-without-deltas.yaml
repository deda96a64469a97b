format: 2
title: A tool with no arguments has no delta at all
protocol: bedrock-converse
provenance: synthetic
sender: guarded
tags: [tool-arguments]
sources: [https://github.com/aws-amplify/amplify-backend/pull/2226]
description: >-
  The block stops right after it starts. The fix that this cites takes a missing input and a blank one alike.
wire:
  frames:
    - data: {messageStart: {role: assistant}}
    - data: {contentBlockStart: {contentBlockIndex: 0, start: {toolUse: {name: clock, toolUseId: tooluse_1}}}}
    - data: {contentBlockStop: {contentBlockIndex: 0}}
    - data: {messageStop: {stopReason: tool_use}}
    - data: {metadata: {metrics: {latencyMs: 40}, usage: {inputTokens: 12, outputTokens: 7, totalTokens: 19}}}
expect:
  tool_calls:
    - {id: tooluse_1, name: clock, input: {}}
  ending: tool_calls
  usage: {input_tokens: 12, output_tokens: 7}
