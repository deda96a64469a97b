format: 2
title: The token limit cuts a call inside a word, and its block is stopped
protocol: bedrock-converse
provenance: synthetic
sender: vendor
tags: [truncation, tool-arguments]
description: >-
  The stop event does not make the input whole. A lenient parser closes the string, and the tool runs with half a city.
non_streamed: true
wire:
  frames:
    - data: {messageStart: {role: assistant}}
    - data: {contentBlockStart: {contentBlockIndex: 0, start: {toolUse: {name: lookup, toolUseId: tooluse_1}}}}
    - data: {contentBlockDelta: {contentBlockIndex: 0, delta: {toolUse: {input: ""}}}}
    - data: {contentBlockDelta: {contentBlockIndex: 0, delta: {toolUse: {input: '{"city":"Par'}}}}
    # The block stops, but its JSON does not.
    - data: {contentBlockStop: {contentBlockIndex: 0}}
    - data: {messageStop: {stopReason: max_tokens}}
    - data: {metadata: {metrics: {latencyMs: 40}, usage: {inputTokens: 12, outputTokens: 7, totalTokens: 19}}}
expect:
  unfinished_calls:
    - {id: tooluse_1, name: lookup}
  ending: length
  usage: {input_tokens: 12, output_tokens: 7}
