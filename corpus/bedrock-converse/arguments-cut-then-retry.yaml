format: 2
title: The socket is cut inside a call's input, and a retry gets the whole turn
protocol: bedrock-converse
provenance: synthetic
sender: vendor
tags: [timing]
description: >-
  Any network can do this. A client that retries must begin the call anew, and not join the two attempts' inputs.
modes: [turn, live]
wire:
  frames:
    - data: {messageStart: {role: assistant}}
    - data: {contentBlockDelta: {contentBlockIndex: 0, delta: {text: "I will "}}}
    - data: {contentBlockDelta: {contentBlockIndex: 0, delta: {text: "look that "}}}
    - data: {contentBlockDelta: {contentBlockIndex: 0, delta: {text: up for you}}}
    - data: {contentBlockDelta: {contentBlockIndex: 0, delta: {text: " now."}}}
    - data: {contentBlockStop: {contentBlockIndex: 0}}
    - data: {contentBlockStart: {contentBlockIndex: 1, start: {toolUse: {name: lookup, toolUseId: tooluse_1}}}}
    - data: {contentBlockDelta: {contentBlockIndex: 1, delta: {toolUse: {input: '{"city":'}}}}
  abort: true
  hold: {after: 8, until: text}
expect:
  text: I will look that up for you now.
  unfinished_calls:
    - {id: tooluse_1, name: lookup}
  ending: cut
retry:
  wire:
    frames:
      - data: {messageStart: {role: assistant}}
      - data: {contentBlockDelta: {contentBlockIndex: 0, delta: {text: "I will "}}}
      - data: {contentBlockDelta: {contentBlockIndex: 0, delta: {text: "look that "}}}
      - data: {contentBlockDelta: {contentBlockIndex: 0, delta: {text: up for you}}}
      - data: {contentBlockDelta: {contentBlockIndex: 0, delta: {text: " now."}}}
      - data: {contentBlockStop: {contentBlockIndex: 0}}
      - data: {contentBlockStart: {contentBlockIndex: 1, start: {toolUse: {name: lookup, toolUseId: tooluse_1}}}}
      - data: {contentBlockDelta: {contentBlockIndex: 1, delta: {toolUse: {input: '{"city":'}}}}
      - data: {contentBlockDelta: {contentBlockIndex: 1, delta: {toolUse: {input: '"Paris"}'}}}}
      - data: {contentBlockStop: {contentBlockIndex: 1}}
      - data: {messageStop: {stopReason: tool_use}}
      - data: {metadata: {metrics: {latencyMs: 40}, usage: {inputTokens: 12, outputTokens: 7, totalTokens: 19}}}
  expect:
    text: I will look that up for you now.
    tool_calls:
      - {id: tooluse_1, name: lookup, input: {city: Paris}}
    ending: tool_calls
    usage: {input_tokens: 12, output_tokens: 7}
