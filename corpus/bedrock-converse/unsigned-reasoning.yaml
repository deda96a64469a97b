format: 2
title: Reasoning has no signature
protocol: bedrock-converse
provenance: synthetic
sender: vendor
tags: [reasoning]
description: >-
  The signature is optional in the service model. A client that keeps reasoning only when its signature comes loses
  this.
wire:
  frames:
    - data: {messageStart: {role: assistant}}
    - data: {contentBlockDelta: {contentBlockIndex: 0, delta: {reasoningContent: {text: A greeting.}}}}
    - data: {contentBlockStop: {contentBlockIndex: 0}}
    - data: {contentBlockDelta: {contentBlockIndex: 1, delta: {text: Hello}}}
    - data: {contentBlockStop: {contentBlockIndex: 1}}
    - data: {messageStop: {stopReason: end_turn}}
    - data: {metadata: {metrics: {latencyMs: 40}, usage: {inputTokens: 12, outputTokens: 7, totalTokens: 19}}}
expect:
  text: Hello
  reasoning: A greeting.
  ending: stop
  usage: {input_tokens: 12, output_tokens: 7}
