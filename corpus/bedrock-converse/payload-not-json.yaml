format: 2
title: A sound frame has a payload that is not JSON
protocol: bedrock-converse
provenance: synthetic
sender: unknown
tags: [framing, off-spec]
description: >-
  A client may fail, or skip the frame. It must not stall on it.
wire:
  frames:
    - data: {messageStart: {role: assistant}}
    - data: {contentBlockDelta: {contentBlockIndex: 0, delta: {text: Hello}}}
    - {event: contentBlockDelta, data: '{"contentBlockIndex":0,"del'}
    - data: {contentBlockDelta: {contentBlockIndex: 0, delta: {text: " there."}}}
    - data: {contentBlockStop: {contentBlockIndex: 0}}
    - data: {messageStop: {stopReason: end_turn}}
    - data: {metadata: {metrics: {latencyMs: 40}, usage: {inputTokens: 12, outputTokens: 7, totalTokens: 19}}}
expect:
  text: Hello there.
  ending: stop
  usage: {input_tokens: 12, output_tokens: 7}
