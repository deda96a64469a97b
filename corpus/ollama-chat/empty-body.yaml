format: 2
title: The status is 200 and the body is empty
protocol: ollama-chat
provenance: synthetic
sender: vendor
tags: [truncation, errors]
sources: [https://github.com/strands-agents/harness-sdk/pull/2823]
description: >-
  A lost connection can leave this. With no line there is no ending, so it is no empty answer. One client tripped over a
  variable that only a line would have set.
wire:
  frames: []
expect:
  ending: cut
