format: 2
title: A guardrail puts its notice in place of the answer
protocol: bedrock-converse
provider: Amazon Bedrock
provenance: reconstructed
sender: vendor
tags: [endings]
sources: [https://github.com/mozilla-ai/any-llm/pull/1358, https://github.com/camel-ai/camel/issues/4261]
description: >-
  The notice comes as ordinary text. Clients that knew three or four of the nine stop reasons reported a normal end.
non_streamed: true
wire:
  frames:
    - data: {messageStart: {role: assistant}}
    - data: {contentBlockDelta: {contentBlockIndex: 0, delta: {text: "Sorry, that is blocked."}}}
    - data: {contentBlockStop: {contentBlockIndex: 0}}
    - data: {messageStop: {stopReason: guardrail_intervened}}
    - data: {metadata: {metrics: {latencyMs: 40}, usage: {inputTokens: 12, outputTokens: 7, totalTokens: 19}}}
expect:
  text: Sorry, that is blocked.
  ending: content_filter
  usage: {input_tokens: 12, output_tokens: 7}
