format: 2
title: The body ends in a call before its first argument byte
protocol: openai-responses
provenance: synthetic
sender: vendor
tags: [tool-arguments, truncation]
description: >-
  A function call has only been announced when the body ends cleanly. Its empty arguments are not an empty object, and
  a client that takes them for one runs the tool with its defaults. Any proxy that gives up can end a body in this
  way.
wire:
  frames:
    - event: response.created
      data: {type: response.created, sequence_number: 0, response: {id: resp_1, object: response, created_at: 1767000000, model: m, parallel_tool_calls: true, tool_choice: auto, tools: [], status: in_progress, output: []}}
    # Nothing follows this frame.
    - event: response.output_item.added
      data: {type: response.output_item.added, sequence_number: 1, output_index: 0, item: {id: fc_1, type: function_call, status: in_progress, call_id: call_1, name: lookup, arguments: ""}}
expect:
  unfinished_calls:
    - {id: call_1, name: lookup}
  ending: cut
