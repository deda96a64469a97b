format: 2
title: The body is empty
protocol: bedrock-converse
provenance: synthetic
sender: vendor
tags: [truncation]
description: >-
  The status is 200, and no frame follows.
wire:
  frames: []
expect:
  ending: cut
