format: 2
title: A text block is never stopped
protocol: bedrock-converse
provider: Bifrost
provenance: reconstructed
sender: compatible
tags: [content, off-spec]
sources: [https://github.com/maximhq/bifrost/issues/4262]
description: >-
  The turn ends normally. A client that kept a block only at its stop event gave an empty message.
wire:
  frames:
    - data: {messageStart: {role: assistant}}
    - data: {contentBlockDelta: {contentBlockIndex: 0, delta: {text: Hello}}}
    - data: {contentBlockDelta: {contentBlockIndex: 0, delta: {text: " there."}}}
    - data: {messageStop: {stopReason: end_turn}}
    - data: {metadata: {metrics: {latencyMs: 40}, usage: {inputTokens: 12, outputTokens: 7, totalTokens: 19}}}
expect:
  text: Hello there.
  ending: stop
  usage: {input_tokens: 12, output_tokens: 7}
