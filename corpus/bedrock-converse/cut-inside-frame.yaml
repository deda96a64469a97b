format: 2
title: The body ends inside a frame
protocol: bedrock-converse
provenance: synthetic
sender: vendor
tags: [framing, truncation]
sources: [https://github.com/vercel/ai/issues/19035, https://github.com/anomalyco/opencode/pull/46281]
description: >-
  Clients threw away the bytes that they had buffered, and finished.
wire:
  frames:
    - data: {messageStart: {role: assistant}}
    - data: {contentBlockDelta: {contentBlockIndex: 0, delta: {text: "It is "}}}
    - {data: {contentBlockDelta: {contentBlockIndex: 0, delta: {text: sunny.}}}, first_bytes: 30}
expect:
  text: "It is "
  ending: cut
