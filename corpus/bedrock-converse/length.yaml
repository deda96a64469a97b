format: 2
title: The token limit cuts the answer
protocol: bedrock-converse
provider: Amazon Bedrock
provenance: reconstructed
sender: vendor
tags: [truncation]
sources: [https://github.com/aaif-goose/goose/issues/11838]
description: >-
  A client never read the stop reason, so a cut answer looked whole.
non_streamed: true
wire:
  frames:
    - data: {messageStart: {role: assistant}}
    - data: {contentBlockDelta: {contentBlockIndex: 0, delta: {text: It is}}}
    - data: {contentBlockStop: {contentBlockIndex: 0}}
    - data: {messageStop: {stopReason: max_tokens}}
    - data: {metadata: {metrics: {latencyMs: 40}, usage: {inputTokens: 12, outputTokens: 7, totalTokens: 19}}}
expect:
  text: It is
  ending: length
  usage: {input_tokens: 12, output_tokens: 7}
