format: 2
title: The body ends after the empty first delta of a call
protocol: bedrock-converse
provenance: synthetic
sender: vendor
tags: [truncation, tool-arguments]
sources: [https://github.com/aws/aws-sdk-java-v2/issues/7136]
description: >-
  Claude opens each input with an empty delta, and may then be silent for long. The tool must not run with {}.
wire:
  frames:
    - data: {messageStart: {role: assistant}}
    - data: {contentBlockDelta: {contentBlockIndex: 0, delta: {text: Checking.}}}
    - data: {contentBlockStop: {contentBlockIndex: 0}}
    - data: {contentBlockStart: {contentBlockIndex: 1, start: {toolUse: {name: lookup, toolUseId: tooluse_1}}}}
    - data: {contentBlockDelta: {contentBlockIndex: 1, delta: {toolUse: {input: ""}}}}
expect:
  text: Checking.
  unfinished_calls:
    - {id: tooluse_1, name: lookup}
  ending: cut
