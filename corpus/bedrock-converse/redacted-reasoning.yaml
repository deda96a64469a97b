format: 2
title: The reasoning is redacted
protocol: bedrock-converse
provider: Amazon Bedrock
provenance: reconstructed
sender: vendor
tags: [reasoning]
sources: [https://github.com/earendil-works/pi/pull/8314]
description: >-
  The delta has Base64 bytes and no text. They are neither reasoning to show nor part of the answer.
wire:
  frames:
    - data: {messageStart: {role: assistant}}
    # Claude's own value is base64 already, and Converse encodes it again.
    - data: {contentBlockDelta: {contentBlockIndex: 0, delta: {reasoningContent: {redactedContent: "RWc1dmNHRnhkV1VnZEdodmRXZG9kQT09"}}}}
    - data: {contentBlockStop: {contentBlockIndex: 0}}
    - data: {contentBlockDelta: {contentBlockIndex: 1, delta: {text: Hello}}}
    - data: {contentBlockStop: {contentBlockIndex: 1}}
    - data: {messageStop: {stopReason: end_turn}}
    - data: {metadata: {metrics: {latencyMs: 40}, usage: {inputTokens: 12, outputTokens: 7, totalTokens: 19}}}
expect:
  text: Hello
  ending: stop
  usage: {input_tokens: 12, output_tokens: 7}
