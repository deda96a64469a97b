format: 2
title: The body ends inside a frame's length
protocol: bedrock-converse
provenance: synthetic
sender: vendor
tags: [framing, truncation]
description: >-
  Two bytes are too few to tell how long the frame is. The call before them is not finished.
wire:
  frames:
    - data: {messageStart: {role: assistant}}
    - data: {contentBlockStart: {contentBlockIndex: 0, start: {toolUse: {name: lookup, toolUseId: tooluse_1}}}}
    - data: {contentBlockDelta: {contentBlockIndex: 0, delta: {toolUse: {input: '{"city":'}}}}
    - {data: {contentBlockDelta: {contentBlockIndex: 0, delta: {toolUse: {input: '"Paris"}'}}}}, first_bytes: 2}
expect:
  unfinished_calls:
    - {id: tooluse_1, name: lookup}
  ending: cut
