format: 2
title: A call's arguments are only in its done item
protocol: openai-responses
provenance: reconstructed
sender: guarded
tags: [tool-arguments]
sources: [https://github.com/docker/docker-agent/pull/3825]
description: >-
  Neither deltas nor their done event are sent. A client has to fall back on the item itself, or the tool gets no
  input. A client added that fallback, though no server is known to need it.
wire:
  frames:
    - event: response.created
      data: {type: response.created, sequence_number: 0, response: {id: resp_1, object: response, created_at: 1767000000, model: m, parallel_tool_calls: true, tool_choice: auto, tools: [], status: in_progress, output: []}}
    - event: response.output_item.added
      data: {type: response.output_item.added, sequence_number: 1, output_index: 0, item: {id: fc_1, type: function_call, status: in_progress, call_id: call_1, name: lookup, arguments: ""}}
    # The arguments are first seen here.
    - event: response.output_item.done
      data: {type: response.output_item.done, sequence_number: 2, output_index: 0, item: {id: fc_1, type: function_call, status: completed, call_id: call_1, name: lookup, arguments: '{"city":"Paris"}'}}
    - event: response.completed
      data: {type: response.completed, sequence_number: 3, response: {id: resp_1, object: response, created_at: 1767000000, model: m, parallel_tool_calls: true, tool_choice: auto, tools: [], status: completed, output: [{id: fc_1, type: function_call, status: completed, call_id: call_1, name: lookup, arguments: '{"city":"Paris"}'}], usage: {input_tokens: 12, input_tokens_details: {cached_tokens: 0, cache_write_tokens: 0}, output_tokens: 5, output_tokens_details: {reasoning_tokens: 0}, total_tokens: 17}}}
expect:
  tool_calls:
    - {id: call_1, name: lookup, input: {city: Paris}}
  ending: tool_calls
  usage: {input_tokens: 12, output_tokens: 5}
