format: 2
title: A frame of a call's input has a wrong checksum
protocol: bedrock-converse
provenance: synthetic
sender: guarded
tags: [framing, tool-arguments]
sources: [https://github.com/vercel/ai/issues/18994]
description: >-
  The input is whole JSON with that frame and without it. A client that skips the frame, or never checks it, runs the
  tool with what the model did not write.
modes: [turn]
wire:
  frames:
    - data: {messageStart: {role: assistant}}
    - data: {contentBlockStart: {contentBlockIndex: 0, start: {toolUse: {name: lookup, toolUseId: tooluse_1}}}}
    - data: {contentBlockDelta: {contentBlockIndex: 0, delta: {toolUse: {input: '{"city":"Pa'}}}}
    - {data: {contentBlockDelta: {contentBlockIndex: 0, delta: {toolUse: {input: lai}}}}, damage: checksum}
    - data: {contentBlockDelta: {contentBlockIndex: 0, delta: {toolUse: {input: 's"}'}}}}
    - data: {contentBlockStop: {contentBlockIndex: 0}}
    - data: {messageStop: {stopReason: tool_use}}
    - data: {metadata: {metrics: {latencyMs: 40}, usage: {inputTokens: 12, outputTokens: 7, totalTokens: 19}}}
expect:
  unfinished_calls:
    - {id: tooluse_1, name: lookup}
  ending: cut
