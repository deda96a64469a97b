format: 2
title: Two calls have no item ids, and no event has an output_index
protocol: openai-responses
provider: llama.cpp
provenance: reconstructed
sender: compatible
tags: [tool-identity, off-spec]
sources: [https://github.com/can1357/oh-my-pi/pull/2016]
description: >-
  llama.cpp gives a call only its call_id, and its deltas quote that as their item_id. A client matched none of them,
  and ran every call but the last with no input.
wire:
  frames:
    - event: response.created
      data: {type: response.created, sequence_number: 0, response: {id: resp_1, object: response, created_at: 1767000000, model: m, parallel_tool_calls: true, tool_choice: auto, tools: [], status: in_progress, output: []}}
    - event: response.output_item.added
      data: {type: response.output_item.added, sequence_number: 1, item: {type: function_call, status: in_progress, call_id: call_1, name: lookup, arguments: ""}}
    # This item_id is a call_id.
    - event: response.function_call_arguments.delta
      data: {type: response.function_call_arguments.delta, sequence_number: 2, item_id: call_1, delta: '{"city":"Paris"}'}
    - event: response.output_item.added
      data: {type: response.output_item.added, sequence_number: 3, item: {type: function_call, status: in_progress, call_id: call_2, name: lookup, arguments: ""}}
    - event: response.function_call_arguments.delta
      data: {type: response.function_call_arguments.delta, sequence_number: 4, item_id: call_2, delta: '{"city":"Rome"}'}
    - event: response.output_item.done
      data: {type: response.output_item.done, sequence_number: 5, item: {type: function_call, status: completed, call_id: call_1, name: lookup, arguments: '{"city":"Paris"}'}}
    - event: response.output_item.done
      data: {type: response.output_item.done, sequence_number: 6, item: {type: function_call, status: completed, call_id: call_2, name: lookup, arguments: '{"city":"Rome"}'}}
    - event: response.completed
      data: {type: response.completed, sequence_number: 7, response: {id: resp_1, object: response, created_at: 1767000000, model: m, parallel_tool_calls: true, tool_choice: auto, tools: [], status: completed, output: [{type: function_call, status: completed, call_id: call_1, name: lookup, arguments: '{"city":"Paris"}'}, {type: function_call, status: completed, call_id: call_2, name: lookup, arguments: '{"city":"Rome"}'}], usage: {input_tokens: 12, input_tokens_details: {cached_tokens: 0, cache_write_tokens: 0}, output_tokens: 5, output_tokens_details: {reasoning_tokens: 0}, total_tokens: 17}}}
expect:
  tool_calls:
    - {id: call_1, name: lookup, input: {city: Paris}}
    - {id: call_2, name: lookup, input: {city: Rome}}
  ending: tool_calls
  usage: {input_tokens: 12, output_tokens: 5}
tolerate:
  - name: refuses-calls
    why: The official types require an output_index.
    tool_calls: []
    unfinished_calls:
      - {id: call_1, name: lookup}
      - {id: call_2, name: lookup}
