format: 2
title: The body ends inside a call's input
protocol: bedrock-converse
provenance: synthetic
sender: vendor
tags: [truncation, tool-arguments]
description: >-
  There is no stop event and no messageStop. A client that begins with end_turn as its stop reason reports an empty,
  normal turn.
wire:
  frames:
    - data: {messageStart: {role: assistant}}
    - data: {contentBlockStart: {contentBlockIndex: 0, start: {toolUse: {name: lookup, toolUseId: tooluse_1}}}}
    - data: {contentBlockDelta: {contentBlockIndex: 0, delta: {toolUse: {input: ""}}}}
    - data: {contentBlockDelta: {contentBlockIndex: 0, delta: {toolUse: {input: '{"city":"Par'}}}}
expect:
  unfinished_calls:
    - {id: tooluse_1, name: lookup}
  ending: cut
