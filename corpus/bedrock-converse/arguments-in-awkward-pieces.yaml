format: 2
title: An input is cut inside an escape, and after a closing brace
protocol: bedrock-converse
provenance: synthetic
sender: vendor
tags: [tool-arguments]
description: >-
  A model's tokens end anywhere. No piece is JSON by itself, and a brace in a string closes nothing.
wire:
  frames:
    - data: {messageStart: {role: assistant}}
    - data: {contentBlockStart: {contentBlockIndex: 0, start: {toolUse: {name: lookup, toolUseId: tooluse_1}}}}
    - data: {contentBlockDelta: {contentBlockIndex: 0, delta: {toolUse: {input: '{"city":"Orl\u00'}}}}
    - data: {contentBlockDelta: {contentBlockIndex: 0, delta: {toolUse: {input: 'e9ans","note":"a}'}}}}
    - data: {contentBlockDelta: {contentBlockIndex: 0, delta: {toolUse: {input: " "}}}}
    - data: {contentBlockDelta: {contentBlockIndex: 0, delta: {toolUse: {input: 'b","options":{"days":[1'}}}}
    - data: {contentBlockDelta: {contentBlockIndex: 0, delta: {toolUse: {input: "1]}"}}}}
    - data: {contentBlockDelta: {contentBlockIndex: 0, delta: {toolUse: {input: "}"}}}}
    - data: {contentBlockStop: {contentBlockIndex: 0}}
    - data: {messageStop: {stopReason: tool_use}}
    - data: {metadata: {metrics: {latencyMs: 40}, usage: {inputTokens: 12, outputTokens: 7, totalTokens: 19}}}
expect:
  tool_calls:
    - {id: tooluse_1, name: lookup, input: {city: "Orléans", note: "a} b", options: {days: [11]}}}
  ending: tool_calls
  usage: {input_tokens: 12, output_tokens: 7}
