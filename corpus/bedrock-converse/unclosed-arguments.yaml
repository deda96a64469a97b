format: 2
title: A call's input never closes, and the stop reason is tool_use
protocol: bedrock-converse
provenance: synthetic
sender: unknown
tags: [tool-arguments, truncation]
description: >-
  No report shows Bedrock send this. A lenient parser completes the text, and the tool runs with half a word.
wire:
  frames:
    - data: {messageStart: {role: assistant}}
    - data: {contentBlockStart: {contentBlockIndex: 0, start: {toolUse: {name: lookup, toolUseId: tooluse_1}}}}
    - data: {contentBlockDelta: {contentBlockIndex: 0, delta: {toolUse: {input: '{"city":"Par'}}}}
    - data: {contentBlockStop: {contentBlockIndex: 0}}
    - data: {messageStop: {stopReason: tool_use}}
    - data: {metadata: {metrics: {latencyMs: 40}, usage: {inputTokens: 12, outputTokens: 7, totalTokens: 19}}}
expect:
  unfinished_calls:
    - {id: tooluse_1, name: lookup}
  ending: tool_calls
  usage: {input_tokens: 12, output_tokens: 7}
