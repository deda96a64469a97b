format: 2
title: An exception comes before the reasoning has its signature
protocol: bedrock-converse
provider: Amazon Bedrock
provenance: synthetic
sender: vendor
tags: [errors, reasoning, history]
sources: [https://github.com/earendil-works/pi/issues/2063]
description: >-
  A client kept the unsigned reasoning, and Claude refused each later request.
model: us.anthropic.claude-sonnet-4-6
wire:
  frames:
    - data: {messageStart: {role: assistant}}
    - data: {contentBlockDelta: {contentBlockIndex: 0, delta: {reasoningContent: {text: I need the}}}}
    - data: {serviceUnavailableException: {message: The service is unavailable.}}
expect:
  reasoning: I need the
  ending: error
  error: The service is unavailable.
next: [reasoning-unsigned]
