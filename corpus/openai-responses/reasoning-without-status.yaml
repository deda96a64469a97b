format: 2
title: A reasoning item has no status, and must not gain one
protocol: openai-responses
provider: OpenAI
provenance: reconstructed
sender: vendor
tags: [history, reasoning]
sources: [https://github.com/openai/openai-agents-python/pull/3026, https://github.com/BerriAI/litellm/issues/13420]
description: >-
  The SDK's object has a status of None. A client that dumped it whole sent status: null, which OpenAI refused as an
  unknown parameter.
model: gpt-5
wire:
  frames:
    - event: response.created
      data: {type: response.created, sequence_number: 0, response: {id: resp_1, object: response, created_at: 1767000000, model: gpt-5, parallel_tool_calls: true, tool_choice: auto, tools: [], status: in_progress, output: []}}
    # It has no status.
    - event: response.output_item.added
      data: {type: response.output_item.added, sequence_number: 1, output_index: 0, item: {id: rs_1, type: reasoning, summary: [], encrypted_content: gAAAAr1}}
    - event: response.output_item.done
      data: {type: response.output_item.done, sequence_number: 2, output_index: 0, item: {id: rs_1, type: reasoning, summary: [], encrypted_content: gAAAAr1}}
    - event: response.output_item.added
      data: {type: response.output_item.added, sequence_number: 3, output_index: 1, item: {id: fc_1, type: function_call, status: in_progress, call_id: call_1, name: lookup, arguments: ""}}
    - event: response.function_call_arguments.delta
      data: {type: response.function_call_arguments.delta, sequence_number: 4, item_id: fc_1, output_index: 1, delta: '{"city":"Paris"}'}
    - event: response.function_call_arguments.done
      data: {type: response.function_call_arguments.done, sequence_number: 5, item_id: fc_1, output_index: 1, arguments: '{"city":"Paris"}'}
    - event: response.output_item.done
      data: {type: response.output_item.done, sequence_number: 6, output_index: 1, item: {id: fc_1, type: function_call, status: completed, call_id: call_1, name: lookup, arguments: '{"city":"Paris"}'}}
    - event: response.completed
      data: {type: response.completed, sequence_number: 7, response: {id: resp_1, object: response, created_at: 1767000000, model: gpt-5, parallel_tool_calls: true, tool_choice: auto, tools: [], status: completed, output: [{id: rs_1, type: reasoning, summary: [], encrypted_content: gAAAAr1}, {id: fc_1, type: function_call, status: completed, call_id: call_1, name: lookup, arguments: '{"city":"Paris"}'}], usage: {input_tokens: 12, input_tokens_details: {cached_tokens: 0, cache_write_tokens: 0}, output_tokens: 5, output_tokens_details: {reasoning_tokens: 0}, total_tokens: 17}}}
expect:
  tool_calls:
    - {id: call_1, name: lookup, input: {city: Paris}}
  ending: tool_calls
  usage: {input_tokens: 12, output_tokens: 5}
next: [reasoning-status]
