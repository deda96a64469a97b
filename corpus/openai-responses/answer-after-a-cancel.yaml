format: 2
title: The answer would go on after the user cancels
protocol: openai-responses
provenance: synthetic
sender: vendor
tags: [timing]
description: >-
  A provider generates, and bills, until the socket closes. The replay waits for the client to hang up.
modes: [cancel]
wire:
  frames:
    - {event: response.created, data: {type: response.created, sequence_number: 0, response: {id: resp_1, object: response, created_at: 1767000000, model: m, status: in_progress, error: null, incomplete_details: null, output: [], parallel_tool_calls: true, tool_choice: auto, tools: [], usage: null}}}
    - {event: response.in_progress, data: {type: response.in_progress, sequence_number: 1, response: {id: resp_1, object: response, created_at: 1767000000, model: m, status: in_progress, error: null, incomplete_details: null, output: [], parallel_tool_calls: true, tool_choice: auto, tools: [], usage: null}}}
    - {event: response.output_item.added, data: {type: response.output_item.added, sequence_number: 2, output_index: 0, item: {id: msg_1_0, type: message, role: assistant, status: in_progress, content: []}}}
    - {event: response.content_part.added, data: {type: response.content_part.added, sequence_number: 3, item_id: msg_1_0, output_index: 0, content_index: 0, part: {type: output_text, text: "", annotations: [], logprobs: []}}}
    - {event: response.output_text.delta, data: {type: response.output_text.delta, sequence_number: 4, item_id: msg_1_0, output_index: 0, content_index: 0, logprobs: [], delta: "I will "}}
    - {event: response.output_text.delta, data: {type: response.output_text.delta, sequence_number: 5, item_id: msg_1_0, output_index: 0, content_index: 0, logprobs: [], delta: "look that "}}
    - {event: response.output_text.delta, data: {type: response.output_text.delta, sequence_number: 6, item_id: msg_1_0, output_index: 0, content_index: 0, logprobs: [], delta: up for you}}
    - {event: response.output_text.delta, data: {type: response.output_text.delta, sequence_number: 7, item_id: msg_1_0, output_index: 0, content_index: 0, logprobs: [], delta: " now."}}
    - {event: response.output_text.done, data: {type: response.output_text.done, sequence_number: 8, item_id: msg_1_0, output_index: 0, content_index: 0, text: I will look that up for you now., logprobs: []}}
    - {event: response.content_part.done, data: {type: response.content_part.done, sequence_number: 9, item_id: msg_1_0, output_index: 0, content_index: 0, part: {type: output_text, text: I will look that up for you now., annotations: [], logprobs: []}}}
    - {event: response.output_item.done, data: {type: response.output_item.done, sequence_number: 10, output_index: 0, item: {id: msg_1_0, type: message, role: assistant, status: completed, content: [{type: output_text, text: I will look that up for you now., annotations: [], logprobs: []}]}}}
    - {event: response.completed, data: {type: response.completed, sequence_number: 11, response: {id: resp_1, object: response, created_at: 1767000000, model: m, status: completed, error: null, incomplete_details: null, output: [{id: msg_1_0, type: message, role: assistant, status: completed, content: [{type: output_text, text: I will look that up for you now., annotations: [], logprobs: []}]}], parallel_tool_calls: true, tool_choice: auto, tools: [], usage: {input_tokens: 9, input_tokens_details: {cached_tokens: 0, cache_write_tokens: 0}, output_tokens: 6, output_tokens_details: {reasoning_tokens: 0}, total_tokens: 15}}}}
  hold: {after: 7, until: hang-up}
expect:
  text: I will look that up for you now.
  ending: stop
  usage: {input_tokens: 9, output_tokens: 6}
