format: 2
title: A call's deltas stop short, and the final output has it whole
protocol: openai-responses
provenance: reconstructed
sender: guarded
tags: [envelope, tool-arguments]
sources: [https://github.com/anomalyco/opencode/pull/44893]
description: >-
  The item gets no done event. A client finished it from its own buffer, and ran it with the city cut. Its fix names
  no server.
wire:
  frames:
    - event: response.created
      data: {type: response.created, sequence_number: 0, response: {id: resp_1, object: response, created_at: 1767000000, model: m, parallel_tool_calls: true, tool_choice: auto, tools: [], status: in_progress, output: []}}
    - event: response.output_item.added
      data: {type: response.output_item.added, sequence_number: 1, output_index: 0, item: {id: fc_1, type: function_call, status: in_progress, call_id: call_1, name: lookup, arguments: ""}}
    - event: response.function_call_arguments.delta
      data: {type: response.function_call_arguments.delta, sequence_number: 2, item_id: fc_1, output_index: 0, delta: '{"city":"Par'}
    # This output has the rest.
    - event: response.completed
      data: {type: response.completed, sequence_number: 3, response: {id: resp_1, object: response, created_at: 1767000000, model: m, parallel_tool_calls: true, tool_choice: auto, tools: [], status: completed, output: [{id: fc_1, type: function_call, status: completed, call_id: call_1, name: lookup, arguments: '{"city":"Paris"}'}], usage: {input_tokens: 12, input_tokens_details: {cached_tokens: 0, cache_write_tokens: 0}, output_tokens: 5, output_tokens_details: {reasoning_tokens: 0}, total_tokens: 17}}}
expect:
  tool_calls:
    - {id: call_1, name: lookup, input: {city: Paris}}
  ending: tool_calls
  usage: {input_tokens: 12, output_tokens: 5}
