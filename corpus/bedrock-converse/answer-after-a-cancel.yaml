format: 2
title: The answer would go on after the user cancels
protocol: bedrock-converse
provenance: synthetic
sender: vendor
tags: [timing]
description: >-
  A provider generates, and bills, until the socket closes. The replay waits for the client to hang up.
modes: [cancel]
wire:
  frames:
    - data: {messageStart: {role: assistant}}
    - data: {contentBlockDelta: {contentBlockIndex: 0, delta: {text: "I will "}}}
    - data: {contentBlockDelta: {contentBlockIndex: 0, delta: {text: "look that "}}}
    - data: {contentBlockDelta: {contentBlockIndex: 0, delta: {text: up for you}}}
    - data: {contentBlockDelta: {contentBlockIndex: 0, delta: {text: " now."}}}
    - data: {contentBlockStop: {contentBlockIndex: 0}}
    - data: {messageStop: {stopReason: end_turn}}
    - data: {metadata: {metrics: {latencyMs: 40}, usage: {inputTokens: 12, outputTokens: 7, totalTokens: 19}}}
  hold: {after: 4, until: hang-up}
expect:
  text: I will look that up for you now.
  ending: stop
  usage: {input_tokens: 12, output_tokens: 7}
