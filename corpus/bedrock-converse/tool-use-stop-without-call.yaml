format: 2
title: The stop reason is tool_use, and there is no call
protocol: bedrock-converse
provider: Amazon Bedrock
provenance: reconstructed
sender: vendor
tags: [endings]
sources: [https://github.com/strands-rl/strands-env/pull/252]
description: >-
  A client went round its loop with no results, and sent a message with no content.
modes: [turn, loop]
tools: [{name: lookup}]
wire:
  frames:
    - data: {messageStart: {role: assistant}}
    - data: {contentBlockDelta: {contentBlockIndex: 0, delta: {text: Done.}}}
    - data: {contentBlockStop: {contentBlockIndex: 0}}
    - data: {messageStop: {stopReason: tool_use}}
    - data: {metadata: {metrics: {latencyMs: 40}, usage: {inputTokens: 12, outputTokens: 7, totalTokens: 19}}}
expect:
  text: Done.
  ending: tool_calls
  usage: {input_tokens: 12, output_tokens: 7}
tolerate:
  - {name: rejects-stream, why: "The message contradicts itself, so a client may report it or try again.", ending: error}
