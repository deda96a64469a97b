format: 2
title: The model's own filter ends the answer
protocol: bedrock-converse
provider: Amazon Bedrock
provenance: reconstructed
sender: vendor
tags: [endings]
sources: [https://github.com/mozilla-ai/any-llm/pull/1358, https://github.com/camel-ai/camel/issues/4261]
description: >-
  Clients did not know the word, and reported a normal end.
wire:
  frames:
    - data: {messageStart: {role: assistant}}
    - data: {contentBlockDelta: {contentBlockIndex: 0, delta: {text: It is}}}
    - data: {contentBlockStop: {contentBlockIndex: 0}}
    - data: {messageStop: {stopReason: content_filtered}}
    - data: {metadata: {metrics: {latencyMs: 40}, usage: {inputTokens: 12, outputTokens: 7, totalTokens: 19}}}
expect:
  text: It is
  ending: content_filter
  usage: {input_tokens: 12, output_tokens: 7}
