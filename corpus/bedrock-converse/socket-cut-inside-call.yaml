format: 2
title: The socket is cut inside a call's input
protocol: bedrock-converse
provenance: synthetic
sender: vendor
tags: [truncation, tool-arguments]
description: >-
  Any network can do this. The client must fail, and run nothing.
wire:
  frames:
    - data: {messageStart: {role: assistant}}
    - data: {contentBlockStart: {contentBlockIndex: 0, start: {toolUse: {name: lookup, toolUseId: tooluse_1}}}}
    - data: {contentBlockDelta: {contentBlockIndex: 0, delta: {toolUse: {input: '{"city":"Par'}}}}
  abort: true
expect:
  unfinished_calls:
    - {id: tooluse_1, name: lookup}
  ending: cut
