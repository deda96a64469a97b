format: 2
title: The body ends before any block
protocol: bedrock-converse
provenance: synthetic
sender: vendor
tags: [truncation]
description: >-
  An empty turn has its messageStop. This one has none, and is no success.
wire:
  frames:
    - data: {messageStart: {role: assistant}}
expect:
  ending: cut
