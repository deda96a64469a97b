format: 2
title: An OpenAI model's encrypted reasoning comes before a call
protocol: bedrock-converse
provider: Amazon Bedrock
provenance: reconstructed
sender: vendor
tags: [history, reasoning]
sources: [https://github.com/earendil-works/pi/pull/8314]
description: >-
  These models send all their reasoning as redactedContent. A client dropped it from the history.
model: global.openai.gpt-5.6-terra
modes: [loop]
wire:
  frames:
    - data: {messageStart: {role: assistant}}
    - data: {contentBlockDelta: {contentBlockIndex: 0, delta: {reasoningContent: {redactedContent: "cnNuX29wYXF1ZVRob3VnaHQ="}}}}
    - data: {contentBlockStop: {contentBlockIndex: 0}}
    - data: {contentBlockStart: {contentBlockIndex: 1, start: {toolUse: {name: lookup, toolUseId: tooluse_1}}}}
    - data: {contentBlockDelta: {contentBlockIndex: 1, delta: {toolUse: {input: '{"city":"Paris"}'}}}}
    - data: {contentBlockStop: {contentBlockIndex: 1}}
    - data: {messageStop: {stopReason: tool_use}}
    - data: {metadata: {metrics: {latencyMs: 40}, usage: {inputTokens: 12, outputTokens: 7, totalTokens: 19}}}
expect:
  tool_calls:
    - {id: tooluse_1, name: lookup, input: {city: Paris}}
  ending: tool_calls
  usage: {input_tokens: 12, output_tokens: 7}
next: [redacted-reasoning-dropped]
