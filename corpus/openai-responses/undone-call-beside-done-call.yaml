format: 2
title: One call is done, the next is cut, and the response completes with no output
protocol: openai-responses
provenance: synthetic
sender: guarded
tags: [endings, truncation]
sources: [https://github.com/anomalyco/opencode/pull/43575, https://github.com/NousResearch/hermes-agent/pull/93433]
description: >-
  The turn has a call to run, so it looks like a success. A client that checks for open calls only when it has none to
  run loses the second in silence. Two clients now settle every open call, and name no server that sends this.
wire:
  frames:
    - event: response.created
      data: {type: response.created, sequence_number: 0, response: {id: resp_1, object: response, created_at: 1767000000, model: m, parallel_tool_calls: true, tool_choice: auto, tools: [], status: in_progress, output: []}}
    - event: response.output_item.added
      data: {type: response.output_item.added, sequence_number: 1, output_index: 0, item: {id: fc_1, type: function_call, status: in_progress, call_id: call_1, name: lookup, arguments: ""}}
    - event: response.function_call_arguments.delta
      data: {type: response.function_call_arguments.delta, sequence_number: 2, item_id: fc_1, output_index: 0, delta: '{"city":"Rome"}'}
    - event: response.function_call_arguments.done
      data: {type: response.function_call_arguments.done, sequence_number: 3, item_id: fc_1, output_index: 0, arguments: '{"city":"Rome"}'}
    - event: response.output_item.done
      data: {type: response.output_item.done, sequence_number: 4, output_index: 0, item: {id: fc_1, type: function_call, status: completed, call_id: call_1, name: lookup, arguments: '{"city":"Rome"}'}}
    - event: response.output_item.added
      data: {type: response.output_item.added, sequence_number: 5, output_index: 1, item: {id: fc_2, type: function_call, status: in_progress, call_id: call_2, name: lookup, arguments: ""}}
    - event: response.function_call_arguments.delta
      data: {type: response.function_call_arguments.delta, sequence_number: 6, item_id: fc_2, output_index: 1, delta: '{"city":"Par'}
    # The second call is still open.
    - event: response.completed
      data: {type: response.completed, sequence_number: 7, response: {id: resp_1, object: response, created_at: 1767000000, model: m, parallel_tool_calls: true, tool_choice: auto, tools: [], status: completed, output: [], usage: {input_tokens: 12, input_tokens_details: {cached_tokens: 0, cache_write_tokens: 0}, output_tokens: 5, output_tokens_details: {reasoning_tokens: 0}, total_tokens: 17}}}
expect:
  tool_calls:
    - {id: call_1, name: lookup, input: {city: Rome}}
  unfinished_calls:
    - {id: call_2, name: lookup}
  ending: tool_calls
  usage: {input_tokens: 12, output_tokens: 5}
