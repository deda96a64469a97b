format: 2
title: Deltas are blank, or the same as the one before
protocol: bedrock-converse
provenance: synthetic
sender: vendor
tags: [content]
description: >-
  Each is part of the answer. A client that trims them, or takes one for a repeat, changes the text.
wire:
  frames:
    - data: {messageStart: {role: assistant}}
    - data: {contentBlockDelta: {contentBlockIndex: 0, delta: {text: ha}}}
    - data: {contentBlockDelta: {contentBlockIndex: 0, delta: {text: ha}}}
    - data: {contentBlockDelta: {contentBlockIndex: 0, delta: {text: " "}}}
    - data: {contentBlockDelta: {contentBlockIndex: 0, delta: {text: "\n\n"}}}
    - data: {contentBlockDelta: {contentBlockIndex: 0, delta: {text: "0"}}}
    - data: {contentBlockStop: {contentBlockIndex: 0}}
    - data: {messageStop: {stopReason: end_turn}}
    - data: {metadata: {metrics: {latencyMs: 40}, usage: {inputTokens: 12, outputTokens: 7, totalTokens: 19}}}
expect:
  text: "haha \n\n0"
  ending: stop
  usage: {input_tokens: 12, output_tokens: 7}
