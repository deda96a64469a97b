format: 2
title: The model pauses in the middle of its answer
protocol: bedrock-converse
provenance: synthetic
sender: vendor
tags: [timing]
description: >-
  Any model takes time between deltas. The rest is sent only once the application has some text, so a client that
  gathers the whole answer first waits in vain.
modes: [live]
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
  hold: {after: 4, until: text}
expect:
  text: I will look that up for you now.
  ending: stop
  usage: {input_tokens: 12, output_tokens: 7}
