format: 2
title: A call with no arguments follows one that has some
protocol: bedrock-converse
provenance: synthetic
sender: vendor
tags: [tool-arguments, tool-identity]
description: >-
  A client that keeps one buffer for all inputs gives the second call the first one's.
wire:
  frames:
    - data: {messageStart: {role: assistant}}
    - data: {contentBlockStart: {contentBlockIndex: 0, start: {toolUse: {name: lookup, toolUseId: tooluse_1}}}}
    - data: {contentBlockDelta: {contentBlockIndex: 0, delta: {toolUse: {input: '{"city":"Paris"}'}}}}
    - data: {contentBlockStop: {contentBlockIndex: 0}}
    - data: {contentBlockStart: {contentBlockIndex: 1, start: {toolUse: {name: clock, toolUseId: tooluse_2}}}}
    - data: {contentBlockDelta: {contentBlockIndex: 1, delta: {toolUse: {input: ""}}}}
    - data: {contentBlockStop: {contentBlockIndex: 1}}
    - data: {messageStop: {stopReason: tool_use}}
    - data: {metadata: {metrics: {latencyMs: 40}, usage: {inputTokens: 12, outputTokens: 7, totalTokens: 19}}}
expect:
  tool_calls:
    - {id: tooluse_1, name: lookup, input: {city: Paris}}
    - {id: tooluse_2, name: clock, input: {}}
  ending: tool_calls
  usage: {input_tokens: 12, output_tokens: 7}
