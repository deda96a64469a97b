format: 2
title: The text has braces and the names of events in it
protocol: bedrock-converse
provenance: synthetic
sender: vendor
tags: [content, framing]
sources: [https://github.com/Kuberwastaken/claurst/issues/214]
description: >-
  A client searched the bytes for JSON by its braces and ignored the frames' lengths, and lost most of the content.
wire:
  frames:
    - data: {messageStart: {role: assistant}}
    - data: {contentBlockDelta: {contentBlockIndex: 0, delta: {text: "Write } or {"}}}
    - data: {contentBlockDelta: {contentBlockIndex: 0, delta: {text: '"messageStop":{"stopReason":"x"}} :event-type'}}}
    - data: {contentBlockStop: {contentBlockIndex: 0}}
    - data: {messageStop: {stopReason: end_turn}}
    - data: {metadata: {metrics: {latencyMs: 40}, usage: {inputTokens: 12, outputTokens: 7, totalTokens: 19}}}
expect:
  text: 'Write } or {"messageStop":{"stopReason":"x"}} :event-type'
  ending: stop
  usage: {input_tokens: 12, output_tokens: 7}
