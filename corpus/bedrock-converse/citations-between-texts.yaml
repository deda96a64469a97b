format: 2
title: A citation has a block of its own between two texts
protocol: bedrock-converse
provider: Amazon Bedrock
provenance: reconstructed
sender: vendor
tags: [content]
sources:
  - https://github.com/crmne/ruby_llm/blob/fb5a49bf04da78d3e74496431ad1c99df5e7e5f0/spec/fixtures/vcr_cassettes/chat_web_search_with_bedrock_amazon_nova-2-lite-v1_0_streams_grounded_turns.yml
description: >-
  Nova's grounding does this. The citation's block has no start and no text, and only a location.
wire:
  frames:
    - data: {messageStart: {role: assistant}}
    - data: {contentBlockDelta: {contentBlockIndex: 0, delta: {text: It is sunny}}}
    - data: {contentBlockStop: {contentBlockIndex: 0}}
    - data: {contentBlockDelta: {contentBlockIndex: 1, delta: {citation: {location: {web: {domain: example.com, url: https://example.com/paris}}}}}}
    - data: {contentBlockStop: {contentBlockIndex: 1}}
    - data: {contentBlockDelta: {contentBlockIndex: 2, delta: {text: " in Paris."}}}
    - data: {contentBlockStop: {contentBlockIndex: 2}}
    - data: {messageStop: {stopReason: end_turn}}
    - data: {metadata: {metrics: {latencyMs: 40}, usage: {inputTokens: 12, outputTokens: 7, totalTokens: 19}}}
expect:
  text: It is sunny in Paris.
  ending: stop
  usage: {input_tokens: 12, output_tokens: 7}
