format: 2
title: Most of the prompt is read from the cache or written to it
protocol: bedrock-converse
provider: Amazon Bedrock
provenance: reconstructed
sender: vendor
tags: [usage]
sources: [https://github.com/maximhq/bifrost/issues/4746, https://github.com/crmne/ruby_llm/pull/832]
description: >-
  inputTokens counts only the rest, and totalTokens counts all. One client dropped the cache's counts when it streamed,
  and another took them off inputTokens again.
non_streamed: true
wire:
  frames:
    - data: {messageStart: {role: assistant}}
    - data: {contentBlockDelta: {contentBlockIndex: 0, delta: {text: Sunny.}}}
    - data: {contentBlockStop: {contentBlockIndex: 0}}
    - data: {messageStop: {stopReason: end_turn}}
    - data: {metadata: {metrics: {latencyMs: 40}, usage: {inputTokens: 9, outputTokens: 40, totalTokens: 160, cacheReadInputTokens: 96, cacheWriteInputTokens: 15}}}
expect:
  text: Sunny.
  ending: stop
  usage: {input_tokens: 120, output_tokens: 40, cached_tokens: 96, cache_write_tokens: 15}
