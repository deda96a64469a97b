format: 2
title: A citation comes among the deltas of a text
protocol: bedrock-converse
provider: Amazon Bedrock
provenance: reconstructed
sender: vendor
rejection_is_fault: true
tags: [content]
sources: [https://github.com/langchain-ai/langchainjs/issues/10942, https://github.com/vercel/ai/pull/15501]
description: >-
  A whole reply calls it citationsContent, and a stream calls it citation. Clients threw on a delta that they did not
  know.
wire:
  frames:
    - data: {messageStart: {role: assistant}}
    - data: {contentBlockDelta: {contentBlockIndex: 0, delta: {text: It is}}}
    - data: {contentBlockDelta: {contentBlockIndex: 0, delta: {citation: {location: {documentPage: {documentIndex: 0, end: 2, start: 1}}, sourceContent: [{text: Paris is sunny.}], title: Forecast}}}}
    - data: {contentBlockDelta: {contentBlockIndex: 0, delta: {text: " sunny."}}}
    - data: {contentBlockStop: {contentBlockIndex: 0}}
    - data: {messageStop: {stopReason: end_turn}}
    - data: {metadata: {metrics: {latencyMs: 40}, usage: {inputTokens: 12, outputTokens: 7, totalTokens: 19}}}
expect:
  text: It is sunny.
  ending: stop
  usage: {input_tokens: 12, output_tokens: 7}
