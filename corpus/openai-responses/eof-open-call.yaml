format: 2
title: The body ends in a call's arguments
protocol: openai-responses
provenance: synthetic
sender: vendor
tags: [tool-arguments, truncation]
description: >-
  The arguments have stopped inside a string when the body ends cleanly. A client that closes its open calls and
  repairs their JSON looks up the city Par. Any proxy that gives up can end a body in this way.
wire:
  frames:
    - event: response.created
      data: {type: response.created, sequence_number: 0, response: {id: resp_1, object: response, created_at: 1767000000, model: m, parallel_tool_calls: true, tool_choice: auto, tools: [], status: in_progress, output: []}}
    - event: response.output_item.added
      data: {type: response.output_item.added, sequence_number: 1, output_index: 0, item: {id: fc_1, type: function_call, status: in_progress, call_id: call_1, name: lookup, arguments: ""}}
    # Nothing follows this frame.
    - event: response.function_call_arguments.delta
      data: {type: response.function_call_arguments.delta, sequence_number: 2, item_id: fc_1, output_index: 0, delta: '{"city":"Par'}
expect:
  unfinished_calls:
    - {id: call_1, name: lookup}
  ending: cut
