format: 2
title: The status is 200 and the body is empty
protocol: anthropic-messages
provenance: synthetic
sender: vendor
tags: [truncation, endings]
description: >-
  The connection closes before the first event. That is not an empty answer.
wire:
  frames: []
expect:
  ending: cut
