format: 2
title: A whole call is never stopped, and the turn ends normally
protocol: bedrock-converse
provider: Bifrost
provenance: reconstructed
sender: compatible
tags: [tool-arguments, off-spec]
sources: [https://github.com/maximhq/bifrost/issues/4262]
description: >-
  A client that hands calls over only at their stop event drops this one in silence. It may be run, aborted or reported,
  but not lost.
wire:
  frames:
    - data: {messageStart: {role: assistant}}
    - data: {contentBlockStart: {contentBlockIndex: 0, start: {toolUse: {name: lookup, toolUseId: tooluse_1}}}}
    - data: {contentBlockDelta: {contentBlockIndex: 0, delta: {toolUse: {input: '{"city":"Paris"}'}}}}
    - data: {messageStop: {stopReason: tool_use}}
    - data: {metadata: {metrics: {latencyMs: 40}, usage: {inputTokens: 12, outputTokens: 7, totalTokens: 19}}}
expect:
  unfinished_calls:
    - {id: tooluse_1, name: lookup}
  ending: tool_calls
  usage: {input_tokens: 12, output_tokens: 7}
