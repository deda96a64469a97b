format: 2
title: A server's call and its result come before a call for the client
protocol: bedrock-converse
provenance: synthetic
sender: vendor
tags: [server-tools]
sources:
  - https://github.com/crmne/ruby_llm/blob/fb5a49bf04da78d3e74496431ad1c99df5e7e5f0/spec/fixtures/vcr_cassettes/chat_web_search_with_bedrock_amazon_nova-2-lite-v1_0_streams_grounded_turns.yml
description: >-
  Only the second call may be handed over, and only it gets a result from the client.
modes: [turn]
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
    - data: {contentBlockStart: {contentBlockIndex: 2, start: {toolUse: {name: lookup, toolUseId: tooluse_1}}}}
    - data: {contentBlockDelta: {contentBlockIndex: 2, delta: {toolUse: {input: '{"city":"Paris"}'}}}}
    - data: {contentBlockStop: {contentBlockIndex: 2}}
    - data: {messageStop: {stopReason: tool_use}}
    - data: {metadata: {metrics: {latencyMs: 40}, usage: {inputTokens: 12, outputTokens: 7, totalTokens: 19}}}
expect:
  tool_calls:
    - {id: tooluse_1, name: lookup, input: {city: Paris}}
  ending: tool_calls
  usage: {input_tokens: 12, output_tokens: 7}
