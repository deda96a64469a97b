format: 2
title: Two calls have a call_id and no item id
protocol: openai-responses
provenance: reconstructed
sender: unknown
tags: [history, tool-identity]
sources: [https://github.com/earendil-works/pi/issues/9057]
description: >-
  A client joined both ids into one of its own, and split that wrongly for the next request. Both calls went back with
  one call_id, which the server refused. The report does not name the server, and no fix followed.
wire:
  frames:
    - event: response.created
      data: {type: response.created, sequence_number: 0, response: {id: resp_1, object: response, created_at: 1767000000, model: m, parallel_tool_calls: true, tool_choice: auto, tools: [], status: in_progress, output: []}}
    - event: response.output_item.added
      data: {type: response.output_item.added, sequence_number: 1, output_index: 0, item: {type: function_call, status: in_progress, call_id: call_1, name: lookup, arguments: ""}}
    # The report shows no delta. The types want an item_id here, so it is the call_id.
    - event: response.function_call_arguments.delta
      data: {type: response.function_call_arguments.delta, sequence_number: 2, item_id: call_1, output_index: 0, delta: '{"city":"Paris"}'}
    - event: response.function_call_arguments.done
      data: {type: response.function_call_arguments.done, sequence_number: 3, item_id: call_1, output_index: 0, arguments: '{"city":"Paris"}'}
    - event: response.output_item.done
      data: {type: response.output_item.done, sequence_number: 4, output_index: 0, item: {type: function_call, status: completed, call_id: call_1, name: lookup, arguments: '{"city":"Paris"}'}}
    - event: response.output_item.added
      data: {type: response.output_item.added, sequence_number: 5, output_index: 1, item: {type: function_call, status: in_progress, call_id: call_2, name: lookup, arguments: ""}}
    - event: response.function_call_arguments.delta
      data: {type: response.function_call_arguments.delta, sequence_number: 6, item_id: call_2, output_index: 1, delta: '{"city":"Rome"}'}
    - event: response.function_call_arguments.done
      data: {type: response.function_call_arguments.done, sequence_number: 7, item_id: call_2, output_index: 1, arguments: '{"city":"Rome"}'}
    - event: response.output_item.done
      data: {type: response.output_item.done, sequence_number: 8, output_index: 1, item: {type: function_call, status: completed, call_id: call_2, name: lookup, arguments: '{"city":"Rome"}'}}
    - event: response.completed
      data: {type: response.completed, sequence_number: 9, response: {id: resp_1, object: response, created_at: 1767000000, model: m, parallel_tool_calls: true, tool_choice: auto, tools: [], status: completed, output: [{type: function_call, status: completed, call_id: call_1, name: lookup, arguments: '{"city":"Paris"}'}, {type: function_call, status: completed, call_id: call_2, name: lookup, arguments: '{"city":"Rome"}'}], usage: {input_tokens: 12, input_tokens_details: {cached_tokens: 0, cache_write_tokens: 0}, output_tokens: 5, output_tokens_details: {reasoning_tokens: 0}, total_tokens: 17}}}
expect:
  tool_calls:
    - {id: call_1, name: lookup, input: {city: Paris}}
    - {id: call_2, name: lookup, input: {city: Rome}}
  ending: tool_calls
  usage: {input_tokens: 12, output_tokens: 5}
next: [call-id-repeated]
