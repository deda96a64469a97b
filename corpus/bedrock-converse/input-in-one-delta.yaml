format: 2
title: Each input comes whole, in one delta
protocol: bedrock-converse
provider: Amazon Bedrock
provenance: reconstructed
sender: vendor
tags: [tool-arguments]
sources:
  - https://github.com/0xPlaygrounds/rig/blob/b75850e899498647563af2d644ee72d28ac7a69e/tests/cassettes/bedrock/raw_streaming/raw_stream_surfaces_two_distinct_tool_calls.yaml
description: >-
  Nova sends no empty first delta, and writes {} for a tool that takes nothing. Its thinking is ordinary text in tags.
wire:
  frames:
    - data: {messageStart: {role: assistant}}
    - data: {contentBlockDelta: {contentBlockIndex: 0, delta: {text: "<thinking"}}}
    - data: {contentBlockDelta: {contentBlockIndex: 0, delta: {text: ">Both are needed.</thinking>\n"}}}
    - data: {contentBlockStop: {contentBlockIndex: 0}}
    - data: {contentBlockStart: {contentBlockIndex: 1, start: {toolUse: {name: clock, toolUseId: tooluse_1}}}}
    - data: {contentBlockDelta: {contentBlockIndex: 1, delta: {toolUse: {input: "{}"}}}}
    - data: {contentBlockStop: {contentBlockIndex: 1}}
    - data: {contentBlockStart: {contentBlockIndex: 2, start: {toolUse: {name: lookup, toolUseId: tooluse_2}}}}
    - data: {contentBlockDelta: {contentBlockIndex: 2, delta: {toolUse: {input: '{"city":"Paris"}'}}}}
    - data: {contentBlockStop: {contentBlockIndex: 2}}
    - data: {messageStop: {stopReason: tool_use}}
    - data: {metadata: {metrics: {latencyMs: 40}, usage: {inputTokens: 12, outputTokens: 7, totalTokens: 19}}}
expect:
  text: "<thinking>Both are needed.</thinking>\n"
  tool_calls:
    - {id: tooluse_1, name: clock, input: {}}
    - {id: tooluse_2, name: lookup, input: {city: Paris}}
  ending: tool_calls
  usage: {input_tokens: 12, output_tokens: 7}
tolerate:
  - {name: moves-thought, why: Some clients take text in thinking tags for reasoning., text: "\n", reasoning: Both are needed.}
