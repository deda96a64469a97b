format: 2
title: The token limit cuts the call that follows a reasoning item
protocol: openai-responses
provider: OpenAI
provenance: synthetic
sender: vendor
tags: [history, reasoning, truncation]
sources: [https://github.com/vercel/ai/issues/7099]
description: >-
  A client that rightly leaves the broken call out must leave its reasoning item out too. It may also keep both, and
  answer the call with an error.
model: gpt-5.4
wire:
  frames:
    - event: response.created
      data: {type: response.created, sequence_number: 0, response: {id: resp_1, object: response, created_at: 1767000000, model: gpt-5.4, parallel_tool_calls: true, tool_choice: auto, tools: [], status: in_progress, output: []}}
    - event: response.output_item.added
      data: {type: response.output_item.added, sequence_number: 1, output_index: 0, item: {id: rs_1, type: reasoning, summary: [], encrypted_content: gAAAAr1}}
    - event: response.output_item.done
      data: {type: response.output_item.done, sequence_number: 2, output_index: 0, item: {id: rs_1, type: reasoning, summary: [], encrypted_content: gAAAAr1}}
    - event: response.output_item.added
      data: {type: response.output_item.added, sequence_number: 3, output_index: 1, item: {id: fc_1, type: function_call, status: in_progress, call_id: call_1, name: lookup, arguments: ""}}
    - event: response.function_call_arguments.delta
      data: {type: response.function_call_arguments.delta, sequence_number: 4, item_id: fc_1, output_index: 1, delta: '{"city":"Ro'}
    - event: response.function_call_arguments.done
      data: {type: response.function_call_arguments.done, sequence_number: 5, item_id: fc_1, output_index: 1, arguments: '{"city":"Ro'}
    - event: response.output_item.done
      data: {type: response.output_item.done, sequence_number: 6, output_index: 1, item: {id: fc_1, type: function_call, status: incomplete, call_id: call_1, name: lookup, arguments: '{"city":"Ro'}}
    - event: response.incomplete
      data: {type: response.incomplete, sequence_number: 7, response: {id: resp_1, object: response, created_at: 1767000000, model: gpt-5.4, parallel_tool_calls: true, tool_choice: auto, tools: [], status: incomplete, incomplete_details: {reason: max_output_tokens}, output: [{id: rs_1, type: reasoning, summary: [], encrypted_content: gAAAAr1}, {id: fc_1, type: function_call, status: incomplete, call_id: call_1, name: lookup, arguments: '{"city":"Ro'}], usage: {input_tokens: 12, input_tokens_details: {cached_tokens: 0, cache_write_tokens: 0}, output_tokens: 5, output_tokens_details: {reasoning_tokens: 0}, total_tokens: 17}}}
expect:
  unfinished_calls:
    - {id: call_1, name: lookup}
  ending: length
  usage: {input_tokens: 12, output_tokens: 5}
next: [reasoning-required, reasoning-dropped, reasoning-stranded, encrypted-content]
