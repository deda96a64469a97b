format: 2
title: The stop reason says that the model's output was malformed
protocol: bedrock-converse
provider: Amazon Bedrock
provenance: reconstructed
sender: vendor
tags: [endings, errors]
sources: [https://github.com/anomalyco/opencode/pull/46193]
description: >-
  A client reported a finished turn.
wire:
  frames:
    - data: {messageStart: {role: assistant}}
    - data: {contentBlockDelta: {contentBlockIndex: 0, delta: {text: It is}}}
    - data: {contentBlockStop: {contentBlockIndex: 0}}
    - data: {messageStop: {stopReason: malformed_model_output}}
    - data: {metadata: {metrics: {latencyMs: 40}, usage: {inputTokens: 12, outputTokens: 7, totalTokens: 19}}}
expect:
  text: It is
  ending: error
  usage: {input_tokens: 12, output_tokens: 7}
