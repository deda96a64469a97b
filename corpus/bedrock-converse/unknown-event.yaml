format: 2
title: An event has a name that no client knows
protocol: bedrock-converse
provenance: synthetic
sender: unknown
tags: [envelope]
description: >-
  The stream's type is a union, which AWS may add to. A client should pass over what it does not know.
wire:
  frames:
    - data: {messageStart: {role: assistant}}
    - data: {contentBlockDelta: {contentBlockIndex: 0, delta: {text: Hello}}}
    - data: {progress: {elapsedMs: 40}}
    - data: {contentBlockDelta: {contentBlockIndex: 0, delta: {text: " there."}}}
    - data: {contentBlockStop: {contentBlockIndex: 0}}
    - data: {messageStop: {stopReason: end_turn}}
    - data: {metadata: {metrics: {latencyMs: 40}, usage: {inputTokens: 12, outputTokens: 7, totalTokens: 19}}}
expect:
  text: Hello there.
  ending: stop
  usage: {input_tokens: 12, output_tokens: 7}
tolerate:
  - {name: rejects-stream, why: An unknown event may have held content., ending: error}
