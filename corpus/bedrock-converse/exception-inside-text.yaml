format: 2
title: A throttling exception ends the stream
protocol: bedrock-converse
provider: Amazon Bedrock
provenance: reconstructed
sender: vendor
tags: [errors]
sources: [https://github.com/vercel/ai/issues/19034, https://github.com/anomalyco/opencode/pull/38712]
description: >-
  Only the frame's headers mark the failure. Clients dropped each frame that was no event, and finished normally.
wire:
  frames:
    - data: {messageStart: {role: assistant}}
    - data: {contentBlockDelta: {contentBlockIndex: 0, delta: {text: It is}}}
    - data: {throttlingException: {message: "Too many tokens, please wait."}}
expect:
  text: It is
  ending: error
  error: Too many tokens, please wait.
