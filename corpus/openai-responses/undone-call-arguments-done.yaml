format: 2
title: A call's arguments are done but its item is not, and the final output is empty
protocol: openai-responses
provenance: reconstructed
sender: guarded
tags: [endings, tool-arguments]
sources: [https://github.com/NousResearch/hermes-agent/issues/92764, https://github.com/anomalyco/opencode/pull/43575]
description: >-
  The wire has given all of the input, and never closes the item. A client may run the call or refuse it aloud, but
  may not let it vanish.
wire:
  frames:
    - event: response.created
      data: {type: response.created, sequence_number: 0, response: {id: resp_1, object: response, created_at: 1767000000, model: m, parallel_tool_calls: true, tool_choice: auto, tools: [], status: in_progress, output: []}}
    - event: response.output_item.added
      data: {type: response.output_item.added, sequence_number: 1, output_index: 0, item: {id: fc_1, type: function_call, status: in_progress, call_id: call_1, name: lookup, arguments: ""}}
    - event: response.function_call_arguments.delta
      data: {type: response.function_call_arguments.delta, sequence_number: 2, item_id: fc_1, output_index: 0, delta: '{"city":"Paris"}'}
    - event: response.function_call_arguments.done
      data: {type: response.function_call_arguments.done, sequence_number: 3, item_id: fc_1, output_index: 0, arguments: '{"city":"Paris"}'}
    # The item's done event is missing.
    - event: response.completed
      data: {type: response.completed, sequence_number: 4, response: {id: resp_1, object: response, created_at: 1767000000, model: m, parallel_tool_calls: true, tool_choice: auto, tools: [], status: completed, output: [], usage: {input_tokens: 12, input_tokens_details: {cached_tokens: 0, cache_write_tokens: 0}, output_tokens: 5, output_tokens_details: {reasoning_tokens: 0}, total_tokens: 17}}}
expect:
  unfinished_calls:
    - {id: call_1, name: lookup}
  ending: stop
  usage: {input_tokens: 12, output_tokens: 5}
