format: 2
title: An ordinary answer
protocol: bedrock-converse
provider: Amazon Bedrock
provenance: reconstructed
sender: vendor
tags: [plain]
sources: [https://github.com/Effect-TS/effect/pull/6272]
description: >-
  Text has no start event, and the counts follow messageStop. A client that finished at messageStop reported no usage.
non_streamed: true
wire:
  frames:
    - data: {messageStart: {role: assistant}}
    - data: {contentBlockDelta: {contentBlockIndex: 0, delta: {text: Hello}}}
    - data: {contentBlockDelta: {contentBlockIndex: 0, delta: {text: " there."}}}
    - data: {contentBlockStop: {contentBlockIndex: 0}}
    - data: {messageStop: {stopReason: end_turn}}
    - data: {metadata: {metrics: {latencyMs: 40}, usage: {inputTokens: 12, outputTokens: 7, totalTokens: 19}}}
expect:
  text: Hello there.
  ending: stop
  usage: {input_tokens: 12, output_tokens: 7}
