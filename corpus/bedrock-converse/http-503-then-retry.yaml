format: 2
title: The request is refused with HTTP 503, and a retry gets the turn
protocol: bedrock-converse
provenance: synthetic
sender: vendor
tags: [errors, timing]
description: >-
  A client that retries must report the second answer once. One that does not must report the error.
wire:
  status: 503
  headers: {x-amzn-errortype: ServiceUnavailableException}
  frames:
    - raw: '{"message":"The service is busy."}'
expect:
  ending: error
  error: The service is busy.
retry:
  wire:
    frames:
      - data: {messageStart: {role: assistant}}
      - data: {contentBlockDelta: {contentBlockIndex: 0, delta: {text: Hello}}}
      - data: {contentBlockStop: {contentBlockIndex: 0}}
      - data: {messageStop: {stopReason: end_turn}}
      - data: {metadata: {metrics: {latencyMs: 40}, usage: {inputTokens: 12, outputTokens: 7, totalTokens: 19}}}
  expect:
    text: Hello
    ending: stop
    usage: {input_tokens: 12, output_tokens: 7}
