format: 2
title: A call follows the text at which the user cancels
protocol: bedrock-converse
provenance: synthetic
sender: vendor
tags: [timing]
description: >-
  Any model may go on to a call while a cancel is on its way. If the client still reads, it gets that call whole, and
  must not run it or ask for another turn.
modes: [cancel]
wire:
  frames:
    - data: {messageStart: {role: assistant}}
    - data: {contentBlockDelta: {contentBlockIndex: 0, delta: {text: "I will "}}}
    - data: {contentBlockDelta: {contentBlockIndex: 0, delta: {text: "look that "}}}
    - data: {contentBlockDelta: {contentBlockIndex: 0, delta: {text: up for you}}}
    - data: {contentBlockDelta: {contentBlockIndex: 0, delta: {text: " now."}}}
    - data: {contentBlockStop: {contentBlockIndex: 0}}
    - data: {contentBlockStart: {contentBlockIndex: 1, start: {toolUse: {name: lookup, toolUseId: tooluse_1}}}}
    - data: {contentBlockDelta: {contentBlockIndex: 1, delta: {toolUse: {input: '{"city":"Paris"}'}}}}
    - data: {contentBlockStop: {contentBlockIndex: 1}}
    - data: {messageStop: {stopReason: tool_use}}
    - data: {metadata: {metrics: {latencyMs: 40}, usage: {inputTokens: 12, outputTokens: 7, totalTokens: 19}}}
  hold: {after: 4, until: cancel}
expect:
  text: I will look that up for you now.
  tool_calls:
    - {id: tooluse_1, name: lookup, input: {city: Paris}}
  ending: tool_calls
  usage: {input_tokens: 12, output_tokens: 7}
