format: 2
title: A tool with no arguments has an empty input
protocol: bedrock-converse
provider: Amazon Bedrock
provenance: reconstructed
sender: vendor
rejection_is_fault: true
tags: [tool-arguments]
sources:
  - https://github.com/vercel/ai/pull/10859
  - https://github.com/deepset-ai/haystack-core-integrations/issues/2107
description: >-
  The one delta is an empty string, which is not JSON. Clients failed to parse it, and the tool never ran.
non_streamed: true
wire:
  frames:
    - data: {messageStart: {role: assistant}}
    - data: {contentBlockStart: {contentBlockIndex: 0, start: {toolUse: {name: clock, toolUseId: tooluse_1}}}}
    - data: {contentBlockDelta: {contentBlockIndex: 0, delta: {toolUse: {input: ""}}}}
    - data: {contentBlockStop: {contentBlockIndex: 0}}
    - data: {messageStop: {stopReason: tool_use}}
    - data: {metadata: {metrics: {latencyMs: 40}, usage: {inputTokens: 12, outputTokens: 7, totalTokens: 19}}}
expect:
  tool_calls:
    - {id: tooluse_1, name: clock, input: {}}
  ending: tool_calls
  usage: {input_tokens: 12, output_tokens: 7}
