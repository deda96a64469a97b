format: 2
title: The body ends before any item
protocol: openai-responses
provenance: synthetic
sender: vendor
tags: [truncation, endings]
description: >-
  The response was created and never went on. No item is open, but that does not make it an empty answer. Any proxy
  that gives up can end a body in this way.
wire:
  frames:
    - event: response.created
      data: {type: response.created, sequence_number: 0, response: {id: resp_1, object: response, created_at: 1767000000, model: m, parallel_tool_calls: true, tool_choice: auto, tools: [], status: in_progress, output: []}}
    # Nothing follows this frame.
    - event: response.in_progress
      data: {type: response.in_progress, sequence_number: 1, response: {id: resp_1, object: response, created_at: 1767000000, model: m, parallel_tool_calls: true, tool_choice: auto, tools: [], status: in_progress, output: []}}
expect:
  ending: cut
