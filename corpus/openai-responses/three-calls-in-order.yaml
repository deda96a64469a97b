format: 2
title: Three calls come in a definite order
protocol: openai-responses
provenance: reconstructed
sender: vendor
tags: [tool-identity]
sources: [https://github.com/jeremychone/rust-genai/pull/205]
description: >-
  A client kept its calls in a hash map, and gave them out in another order on each run. These are in order by neither
  call_id, name nor input.
wire:
  frames:
    - event: response.created
      data: {type: response.created, sequence_number: 0, response: {id: resp_1, object: response, created_at: 1767000000, model: m, parallel_tool_calls: true, tool_choice: auto, tools: [], status: in_progress, output: []}}
    - event: response.output_item.added
      data: {type: response.output_item.added, sequence_number: 1, output_index: 0, item: {id: fc_1, type: function_call, status: in_progress, call_id: call_m4Tq8ZpA2, name: lookup, arguments: ""}}
    - event: response.function_call_arguments.delta
      data: {type: response.function_call_arguments.delta, sequence_number: 2, item_id: fc_1, output_index: 0, delta: '{"city":"Paris"}'}
    - event: response.function_call_arguments.done
      data: {type: response.function_call_arguments.done, sequence_number: 3, item_id: fc_1, output_index: 0, name: lookup, arguments: '{"city":"Paris"}'}
    - event: response.output_item.done
      data: {type: response.output_item.done, sequence_number: 4, output_index: 0, item: {id: fc_1, type: function_call, status: completed, call_id: call_m4Tq8ZpA2, name: lookup, arguments: '{"city":"Paris"}'}}
    - event: response.output_item.added
      data: {type: response.output_item.added, sequence_number: 5, output_index: 1, item: {id: fc_2, type: function_call, status: in_progress, call_id: call_x7Bc1KdE3, name: weather, arguments: ""}}
    - event: response.function_call_arguments.delta
      data: {type: response.function_call_arguments.delta, sequence_number: 6, item_id: fc_2, output_index: 1, delta: '{"city":"Rome"}'}
    - event: response.function_call_arguments.done
      data: {type: response.function_call_arguments.done, sequence_number: 7, item_id: fc_2, output_index: 1, name: weather, arguments: '{"city":"Rome"}'}
    - event: response.output_item.done
      data: {type: response.output_item.done, sequence_number: 8, output_index: 1, item: {id: fc_2, type: function_call, status: completed, call_id: call_x7Bc1KdE3, name: weather, arguments: '{"city":"Rome"}'}}
    - event: response.output_item.added
      data: {type: response.output_item.added, sequence_number: 9, output_index: 2, item: {id: fc_3, type: function_call, status: in_progress, call_id: call_c2Hn5WsU1, name: book, arguments: ""}}
    - event: response.function_call_arguments.delta
      data: {type: response.function_call_arguments.delta, sequence_number: 10, item_id: fc_3, output_index: 2, delta: '{"city":"Oslo"}'}
    - event: response.function_call_arguments.done
      data: {type: response.function_call_arguments.done, sequence_number: 11, item_id: fc_3, output_index: 2, name: book, arguments: '{"city":"Oslo"}'}
    - event: response.output_item.done
      data: {type: response.output_item.done, sequence_number: 12, output_index: 2, item: {id: fc_3, type: function_call, status: completed, call_id: call_c2Hn5WsU1, name: book, arguments: '{"city":"Oslo"}'}}
    - event: response.completed
      data: {type: response.completed, sequence_number: 13, response: {id: resp_1, object: response, created_at: 1767000000, model: m, parallel_tool_calls: true, tool_choice: auto, tools: [], status: completed, output: [{id: fc_1, type: function_call, status: completed, call_id: call_m4Tq8ZpA2, name: lookup, arguments: '{"city":"Paris"}'}, {id: fc_2, type: function_call, status: completed, call_id: call_x7Bc1KdE3, name: weather, arguments: '{"city":"Rome"}'}, {id: fc_3, type: function_call, status: completed, call_id: call_c2Hn5WsU1, name: book, arguments: '{"city":"Oslo"}'}], usage: {input_tokens: 12, input_tokens_details: {cached_tokens: 0, cache_write_tokens: 0}, output_tokens: 5, output_tokens_details: {reasoning_tokens: 0}, total_tokens: 17}}}
expect:
  tool_calls:
    - {id: call_m4Tq8ZpA2, name: lookup, input: {city: Paris}}
    - {id: call_x7Bc1KdE3, name: weather, input: {city: Rome}}
    - {id: call_c2Hn5WsU1, name: book, input: {city: Oslo}}
  ending: tool_calls
  usage: {input_tokens: 12, output_tokens: 5}
