format: 2
title: A reasoning item with two summary parts comes before a call
protocol: openai-responses
provider: OpenAI
provenance: synthetic
sender: vendor
tags: [history, reasoning]
sources: [https://github.com/OpenRouterTeam/ai-sdk-provider/issues/254]
description: >-
  A client that stores each part by itself sends two items with one id, which OpenAI refuses.
model: gpt-5.4
wire:
  frames:
    - event: response.created
      data: {type: response.created, sequence_number: 0, response: {id: resp_1, object: response, created_at: 1767000000, model: gpt-5.4, parallel_tool_calls: true, tool_choice: auto, tools: [], status: in_progress, output: []}}
    - event: response.output_item.added
      data: {type: response.output_item.added, sequence_number: 1, output_index: 0, item: {id: rs_1, type: reasoning, summary: [], encrypted_content: gAAAAr1}}
    - event: response.reasoning_summary_part.added
      data: {type: response.reasoning_summary_part.added, sequence_number: 2, item_id: rs_1, output_index: 0, summary_index: 0, part: {type: summary_text, text: ""}}
    - event: response.reasoning_summary_text.delta
      data: {type: response.reasoning_summary_text.delta, sequence_number: 3, item_id: rs_1, output_index: 0, summary_index: 0, delta: I need the weather.}
    - event: response.reasoning_summary_text.done
      data: {type: response.reasoning_summary_text.done, sequence_number: 4, item_id: rs_1, output_index: 0, summary_index: 0, text: I need the weather.}
    - event: response.reasoning_summary_part.done
      data: {type: response.reasoning_summary_part.done, sequence_number: 5, item_id: rs_1, output_index: 0, summary_index: 0, part: {type: summary_text, text: I need the weather.}}
    - event: response.reasoning_summary_part.added
      data: {type: response.reasoning_summary_part.added, sequence_number: 6, item_id: rs_1, output_index: 0, summary_index: 1, part: {type: summary_text, text: ""}}
    - event: response.reasoning_summary_text.delta
      data: {type: response.reasoning_summary_text.delta, sequence_number: 7, item_id: rs_1, output_index: 0, summary_index: 1, delta: " Paris comes first."}
    - event: response.reasoning_summary_text.done
      data: {type: response.reasoning_summary_text.done, sequence_number: 8, item_id: rs_1, output_index: 0, summary_index: 1, text: " Paris comes first."}
    - event: response.reasoning_summary_part.done
      data: {type: response.reasoning_summary_part.done, sequence_number: 9, item_id: rs_1, output_index: 0, summary_index: 1, part: {type: summary_text, text: " Paris comes first."}}
    - event: response.output_item.done
      data: {type: response.output_item.done, sequence_number: 10, output_index: 0, item: {id: rs_1, type: reasoning, summary: [{type: summary_text, text: I need the weather.}, {type: summary_text, text: " Paris comes first."}], encrypted_content: gAAAAr1}}
    - event: response.output_item.added
      data: {type: response.output_item.added, sequence_number: 11, output_index: 1, item: {id: fc_1, type: function_call, status: in_progress, call_id: call_1, name: lookup, arguments: ""}}
    - event: response.function_call_arguments.delta
      data: {type: response.function_call_arguments.delta, sequence_number: 12, item_id: fc_1, output_index: 1, delta: '{"city":"Paris"}'}
    - event: response.function_call_arguments.done
      data: {type: response.function_call_arguments.done, sequence_number: 13, item_id: fc_1, output_index: 1, arguments: '{"city":"Paris"}'}
    - event: response.output_item.done
      data: {type: response.output_item.done, sequence_number: 14, output_index: 1, item: {id: fc_1, type: function_call, status: completed, call_id: call_1, name: lookup, arguments: '{"city":"Paris"}'}}
    - event: response.completed
      data: {type: response.completed, sequence_number: 15, response: {id: resp_1, object: response, created_at: 1767000000, model: gpt-5.4, parallel_tool_calls: true, tool_choice: auto, tools: [], status: completed, output: [{id: rs_1, type: reasoning, summary: [{type: summary_text, text: I need the weather.}, {type: summary_text, text: " Paris comes first."}], encrypted_content: gAAAAr1}, {id: fc_1, type: function_call, status: completed, call_id: call_1, name: lookup, arguments: '{"city":"Paris"}'}], usage: {input_tokens: 12, input_tokens_details: {cached_tokens: 0, cache_write_tokens: 0}, output_tokens: 5, output_tokens_details: {reasoning_tokens: 0}, total_tokens: 17}}}
expect:
  reasoning: I need the weather. Paris comes first.
  tool_calls:
    - {id: call_1, name: lookup, input: {city: Paris}}
  ending: tool_calls
  usage: {input_tokens: 12, output_tokens: 5}
next: [reasoning-required, reasoning-dropped, reasoning-stranded, encrypted-content]
