format: 2
title: The usage counts cached and reasoning tokens
protocol: openai-responses
provenance: synthetic
sender: vendor
tags: [usage]
description: >-
  Both totals include their details. A client that adds a detail to its total counts those tokens twice.
non_streamed: true
wire:
  frames:
    - {event: response.created, data: {type: response.created, sequence_number: 0, response: {id: resp_1, object: response, created_at: 1767000000, model: m, status: in_progress, error: null, incomplete_details: null, output: [], parallel_tool_calls: true, tool_choice: auto, tools: [], usage: null}}}
    - {event: response.in_progress, data: {type: response.in_progress, sequence_number: 1, response: {id: resp_1, object: response, created_at: 1767000000, model: m, status: in_progress, error: null, incomplete_details: null, output: [], parallel_tool_calls: true, tool_choice: auto, tools: [], usage: null}}}
    - {event: response.output_item.added, data: {type: response.output_item.added, sequence_number: 2, output_index: 0, item: {id: rs_1_0, type: reasoning, summary: []}}}
    - {event: response.reasoning_summary_part.added, data: {type: response.reasoning_summary_part.added, sequence_number: 3, item_id: rs_1_0, output_index: 0, summary_index: 0, part: {type: summary_text, text: ""}}}
    - {event: response.reasoning_summary_text.delta, data: {type: response.reasoning_summary_text.delta, sequence_number: 4, item_id: rs_1_0, output_index: 0, summary_index: 0, delta: It was sunny all week.}}
    - {event: response.reasoning_summary_text.done, data: {type: response.reasoning_summary_text.done, sequence_number: 5, item_id: rs_1_0, output_index: 0, summary_index: 0, text: It was sunny all week.}}
    - {event: response.reasoning_summary_part.done, data: {type: response.reasoning_summary_part.done, sequence_number: 6, item_id: rs_1_0, output_index: 0, summary_index: 0, part: {type: summary_text, text: It was sunny all week.}}}
    - {event: response.output_item.done, data: {type: response.output_item.done, sequence_number: 7, output_index: 0, item: {id: rs_1_0, type: reasoning, summary: [{type: summary_text, text: It was sunny all week.}]}}}
    - {event: response.output_item.added, data: {type: response.output_item.added, sequence_number: 8, output_index: 1, item: {id: msg_1_1, type: message, role: assistant, status: in_progress, content: []}}}
    - {event: response.content_part.added, data: {type: response.content_part.added, sequence_number: 9, item_id: msg_1_1, output_index: 1, content_index: 0, part: {type: output_text, text: "", annotations: [], logprobs: []}}}
    - {event: response.output_text.delta, data: {type: response.output_text.delta, sequence_number: 10, item_id: msg_1_1, output_index: 1, content_index: 0, logprobs: [], delta: Sunny.}}
    - {event: response.output_text.done, data: {type: response.output_text.done, sequence_number: 11, item_id: msg_1_1, output_index: 1, content_index: 0, text: Sunny., logprobs: []}}
    - {event: response.content_part.done, data: {type: response.content_part.done, sequence_number: 12, item_id: msg_1_1, output_index: 1, content_index: 0, part: {type: output_text, text: Sunny., annotations: [], logprobs: []}}}
    - {event: response.output_item.done, data: {type: response.output_item.done, sequence_number: 13, output_index: 1, item: {id: msg_1_1, type: message, role: assistant, status: completed, content: [{type: output_text, text: Sunny., annotations: [], logprobs: []}]}}}
    - {event: response.completed, data: {type: response.completed, sequence_number: 14, response: {id: resp_1, object: response, created_at: 1767000000, model: m, status: completed, error: null, incomplete_details: null, output: [{id: rs_1_0, type: reasoning, summary: [{type: summary_text, text: It was sunny all week.}]}, {id: msg_1_1, type: message, role: assistant, status: completed, content: [{type: output_text, text: Sunny., annotations: [], logprobs: []}]}], parallel_tool_calls: true, tool_choice: auto, tools: [], usage: {input_tokens: 120, input_tokens_details: {cached_tokens: 96, cache_write_tokens: 0}, output_tokens: 40, output_tokens_details: {reasoning_tokens: 32}, total_tokens: 160}}}}
expect:
  text: Sunny.
  reasoning: It was sunny all week.
  ending: stop
  usage: {input_tokens: 120, output_tokens: 40, cached_tokens: 96, reasoning_tokens: 32}
