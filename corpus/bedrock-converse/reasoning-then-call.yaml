format: 2
title: Signed reasoning comes before a call
protocol: bedrock-converse
provider: Amazon Bedrock
provenance: reconstructed
sender: vendor
tags: [history, reasoning]
sources: [https://github.com/RooCodeInc/Roo-Code/pull/11238, https://github.com/spring-projects/spring-ai/issues/6413]
description: >-
  The reasoning must open the turn when it goes back with the call's result. Clients dropped it or its signature, and
  were refused.
model: us.anthropic.claude-sonnet-4-6
modes: [loop]
wire:
  frames:
    - data: {messageStart: {role: assistant}}
    - data: {contentBlockDelta: {contentBlockIndex: 0, delta: {reasoningContent: {text: I need}}}}
    - data: {contentBlockDelta: {contentBlockIndex: 0, delta: {reasoningContent: {text: " the forecast."}}}}
    - data: {contentBlockDelta: {contentBlockIndex: 0, delta: {reasoningContent: {signature: "Zmlyc3Q="}}}}
    - data: {contentBlockStop: {contentBlockIndex: 0}}
    - data: {contentBlockDelta: {contentBlockIndex: 1, delta: {text: Checking.}}}
    - data: {contentBlockStop: {contentBlockIndex: 1}}
    - data: {contentBlockStart: {contentBlockIndex: 2, start: {toolUse: {name: lookup, toolUseId: tooluse_1}}}}
    - data: {contentBlockDelta: {contentBlockIndex: 2, delta: {toolUse: {input: '{"city":"Paris"}'}}}}
    - data: {contentBlockStop: {contentBlockIndex: 2}}
    - data: {messageStop: {stopReason: tool_use}}
    - data: {metadata: {metrics: {latencyMs: 40}, usage: {inputTokens: 12, outputTokens: 7, totalTokens: 19}}}
expect:
  text: Checking.
  reasoning: I need the forecast.
  tool_calls:
    - {id: tooluse_1, name: lookup, input: {city: Paris}}
  ending: tool_calls
  usage: {input_tokens: 12, output_tokens: 7}
next: [reasoning-dropped, reasoning-moved, reasoning-unsigned]
