format: 2
title: The body ends after a text block has stopped
protocol: bedrock-converse
provenance: synthetic
sender: vendor
tags: [truncation]
sources: [https://github.com/NousResearch/hermes-agent/issues/109988]
description: >-
  A client made up a stop reason, so a partial answer passed for a whole one.
wire:
  frames:
    - data: {messageStart: {role: assistant}}
    - data: {contentBlockDelta: {contentBlockIndex: 0, delta: {text: It is sunny.}}}
    - data: {contentBlockStop: {contentBlockIndex: 0}}
expect:
  text: It is sunny.
  ending: cut
