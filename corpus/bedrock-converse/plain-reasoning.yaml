format: 2
title: Signed reasoning comes before the answer
protocol: bedrock-converse
provider: Amazon Bedrock
provenance: reconstructed
sender: vendor
tags: [plain, reasoning]
sources: [https://github.com/NousResearch/hermes-agent/issues/36260]
description: >-
  A delta has its text directly in reasoningContent, where a whole reply nests it in reasoningText. A client read both
  alike, and found nothing in one. The signature comes in a delta with no text.
non_streamed: true
wire:
  frames:
    - data: {messageStart: {role: assistant}}
    - data: {contentBlockDelta: {contentBlockIndex: 0, delta: {reasoningContent: {text: It is}}}}
    - data: {contentBlockDelta: {contentBlockIndex: 0, delta: {reasoningContent: {text: " a greeting."}}}}
    - data: {contentBlockDelta: {contentBlockIndex: 0, delta: {reasoningContent: {signature: "Zmlyc3Q="}}}}
    - data: {contentBlockStop: {contentBlockIndex: 0}}
    - data: {contentBlockDelta: {contentBlockIndex: 1, delta: {text: Hello}}}
    - data: {contentBlockStop: {contentBlockIndex: 1}}
    - data: {messageStop: {stopReason: end_turn}}
    - data: {metadata: {metrics: {latencyMs: 40}, usage: {inputTokens: 12, outputTokens: 7, totalTokens: 19}}}
expect:
  text: Hello
  reasoning: It is a greeting.
  ending: stop
  usage: {input_tokens: 12, output_tokens: 7}
