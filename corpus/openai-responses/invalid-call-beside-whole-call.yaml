format: 2
title: One of two calls has arguments that do not parse
protocol: openai-responses
provider: OpenAI
provenance: synthetic
sender: vendor
tags: [history, tool-arguments]
sources: [https://github.com/microsoft/agent-framework/issues/3105]
description: >-
  The second call is left out of the history, or is there with an error for its result. A client that keeps it and
  answers only the calls that ran is refused.
model: gpt-5.4
wire:
  frames:
    - event: response.created
      data: {type: response.created, sequence_number: 0, response: {id: resp_1, object: response, created_at: 1767000000, model: gpt-5.4, parallel_tool_calls: true, tool_choice: auto, tools: [], status: in_progress, output: []}}
    - event: response.output_item.added
      data: {type: response.output_item.added, sequence_number: 1, output_index: 0, item: {id: fc_1, type: function_call, status: in_progress, call_id: call_1, name: lookup, arguments: ""}}
    - event: response.function_call_arguments.delta
      data: {type: response.function_call_arguments.delta, sequence_number: 2, item_id: fc_1, output_index: 0, delta: '{"city":"Paris"}'}
    - event: response.function_call_arguments.done
      data: {type: response.function_call_arguments.done, sequence_number: 3, item_id: fc_1, output_index: 0, arguments: '{"city":"Paris"}'}
    - event: response.output_item.done
      data: {type: response.output_item.done, sequence_number: 4, output_index: 0, item: {id: fc_1, type: function_call, status: completed, call_id: call_1, name: lookup, arguments: '{"city":"Paris"}'}}
    # Its arguments will be no JSON.
    - event: response.output_item.added
      data: {type: response.output_item.added, sequence_number: 5, output_index: 1, item: {id: fc_2, type: function_call, status: in_progress, call_id: call_2, name: lookup, arguments: ""}}
    - event: response.function_call_arguments.delta
      data: {type: response.function_call_arguments.delta, sequence_number: 6, item_id: fc_2, output_index: 1, delta: '{"city":Rome}'}
    - event: response.function_call_arguments.done
      data: {type: response.function_call_arguments.done, sequence_number: 7, item_id: fc_2, output_index: 1, arguments: '{"city":Rome}'}
    - event: response.output_item.done
      data: {type: response.output_item.done, sequence_number: 8, output_index: 1, item: {id: fc_2, type: function_call, status: completed, call_id: call_2, name: lookup, arguments: '{"city":Rome}'}}
    - event: response.completed
      data: {type: response.completed, sequence_number: 9, response: {id: resp_1, object: response, created_at: 1767000000, model: gpt-5.4, parallel_tool_calls: true, tool_choice: auto, tools: [], status: completed, output: [{id: fc_1, type: function_call, status: completed, call_id: call_1, name: lookup, arguments: '{"city":"Paris"}'}, {id: fc_2, type: function_call, status: completed, call_id: call_2, name: lookup, arguments: '{"city":Rome}'}], usage: {input_tokens: 12, input_tokens_details: {cached_tokens: 0, cache_write_tokens: 0}, output_tokens: 5, output_tokens_details: {reasoning_tokens: 0}, total_tokens: 17}}}
expect:
  tool_calls:
    - {id: call_1, name: lookup, input: {city: Paris}}
  unfinished_calls:
    - {id: call_2, name: lookup}
  ending: tool_calls
  usage: {input_tokens: 12, output_tokens: 5}
