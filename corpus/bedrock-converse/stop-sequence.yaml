format: 2
title: A stop sequence ends the answer
protocol: bedrock-converse
provenance: synthetic
sender: vendor
tags: [endings]
description: >-
  It is a normal end. The model's own fields come beside the reason.
wire:
  frames:
    - data: {messageStart: {role: assistant}}
    - data: {contentBlockDelta: {contentBlockIndex: 0, delta: {text: "One, two"}}}
    - data: {contentBlockStop: {contentBlockIndex: 0}}
    - data: {messageStop: {stopReason: stop_sequence, additionalModelResponseFields: {stop_sequence: ", three"}}}
    - data: {metadata: {metrics: {latencyMs: 40}, usage: {inputTokens: 12, outputTokens: 7, totalTokens: 19}}}
expect:
  text: One, two
  ending: stop
  usage: {input_tokens: 12, output_tokens: 7}
