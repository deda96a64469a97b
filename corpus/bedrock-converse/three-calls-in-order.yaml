format: 2
title: Three calls have ids that are in no order
protocol: bedrock-converse
provenance: synthetic
sender: vendor
tags: [tool-identity]
description: >-
  A client that keeps its calls in a map, or sorts them by id, changes the model's order.
wire:
  frames:
    - data: {messageStart: {role: assistant}}
    - data: {contentBlockStart: {contentBlockIndex: 0, start: {toolUse: {name: lookup, toolUseId: tooluse_m}}}}
    - data: {contentBlockDelta: {contentBlockIndex: 0, delta: {toolUse: {input: '{"city":"Paris"}'}}}}
    - data: {contentBlockStop: {contentBlockIndex: 0}}
    - data: {contentBlockStart: {contentBlockIndex: 1, start: {toolUse: {name: lookup, toolUseId: tooluse_z}}}}
    - data: {contentBlockDelta: {contentBlockIndex: 1, delta: {toolUse: {input: '{"city":"Rome"}'}}}}
    - data: {contentBlockStop: {contentBlockIndex: 1}}
    - data: {contentBlockStart: {contentBlockIndex: 2, start: {toolUse: {name: lookup, toolUseId: tooluse_a}}}}
    - data: {contentBlockDelta: {contentBlockIndex: 2, delta: {toolUse: {input: '{"city":"Oslo"}'}}}}
    - data: {contentBlockStop: {contentBlockIndex: 2}}
    - data: {messageStop: {stopReason: tool_use}}
    - data: {metadata: {metrics: {latencyMs: 40}, usage: {inputTokens: 12, outputTokens: 7, totalTokens: 19}}}
expect:
  tool_calls:
    - {id: tooluse_m, name: lookup, input: {city: Paris}}
    - {id: tooluse_z, name: lookup, input: {city: Rome}}
    - {id: tooluse_a, name: lookup, input: {city: Oslo}}
  ending: tool_calls
  usage: {input_tokens: 12, output_tokens: 7}
