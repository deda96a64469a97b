format: 2
title: The server runs a tool of its own, and sends its result
protocol: bedrock-converse
provider: Amazon Bedrock
provenance: reconstructed
sender: vendor
tags: [server-tools]
sources:
  - https://github.com/crmne/ruby_llm/blob/fb5a49bf04da78d3e74496431ad1c99df5e7e5f0/spec/fixtures/vcr_cassettes/chat_web_search_with_bedrock_amazon_nova-2-lite-v1_0_streams_grounded_turns.yml
  - https://github.com/strands-agents/harness-sdk/pull/1318
description: >-
  Only its type tells this call from one for the client. A client tried to run it, and looped.
tools: [{name: lookup}, {name: web_search, kind: server}]
wire:
  frames:
    - data: {messageStart: {role: assistant}}
    - data: {contentBlockStart: {contentBlockIndex: 0, start: {toolUse: {name: nova_grounding, toolUseId: tooluse_9, type: server_tool_use}}}}
    - data: {contentBlockDelta: {contentBlockIndex: 0, delta: {toolUse: {input: '{"query":"weather in Paris"}'}}}}
    - data: {contentBlockStop: {contentBlockIndex: 0}}
    - data: {contentBlockStart: {contentBlockIndex: 1, start: {toolResult: {status: success, toolUseId: tooluse_9, type: nova_grounding_result}}}}
    - data: {contentBlockDelta: {contentBlockIndex: 1, delta: {toolResult: [{text: "[HIDDEN]"}]}}}
    - data: {contentBlockStop: {contentBlockIndex: 1}}
    - data: {contentBlockDelta: {contentBlockIndex: 2, delta: {text: It is sunny.}}}
    - data: {contentBlockStop: {contentBlockIndex: 2}}
    - data: {messageStop: {stopReason: end_turn}}
    - data: {metadata: {metrics: {latencyMs: 40}, usage: {inputTokens: 12, outputTokens: 7, totalTokens: 19}}}
expect:
  text: It is sunny.
  ending: stop
  usage: {input_tokens: 12, output_tokens: 7}
