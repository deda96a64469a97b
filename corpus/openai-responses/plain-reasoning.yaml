format: 2
title: A reasoning summary, then the answer
protocol: openai-responses
provenance: synthetic
sender: vendor
tags: [plain, reasoning]
description: >-
  A reasoning item streams its summary before the message begins.
non_streamed: true
wire:
  frames:
    - event: response.created
      data: {type: response.created, sequence_number: 0, response: {id: resp_1, object: response, created_at: 1767000000, model: m, parallel_tool_calls: true, tool_choice: auto, tools: [], status: in_progress, output: []}}
    - event: response.in_progress
      data: {type: response.in_progress, sequence_number: 1, response: {id: resp_1, object: response, created_at: 1767000000, model: m, parallel_tool_calls: true, tool_choice: auto, tools: [], status: in_progress, output: []}}
    - event: response.output_item.added
      data: {type: response.output_item.added, sequence_number: 2, output_index: 0, item: {id: rs_1, type: reasoning, summary: []}}
    - event: response.reasoning_summary_part.added
      data: {type: response.reasoning_summary_part.added, sequence_number: 3, item_id: rs_1, output_index: 0, summary_index: 0, part: {type: summary_text, text: ""}}
    - event: response.reasoning_summary_text.delta
      data: {type: response.reasoning_summary_text.delta, sequence_number: 4, item_id: rs_1, output_index: 0, summary_index: 0, delta: A greeting}
    - event: response.reasoning_summary_text.delta
      data: {type: response.reasoning_summary_text.delta, sequence_number: 5, item_id: rs_1, output_index: 0, summary_index: 0, delta: " will do."}
    - event: response.reasoning_summary_text.done
      data: {type: response.reasoning_summary_text.done, sequence_number: 6, item_id: rs_1, output_index: 0, summary_index: 0, text: A greeting will do.}
    - event: response.reasoning_summary_part.done
      data: {type: response.reasoning_summary_part.done, sequence_number: 7, item_id: rs_1, output_index: 0, summary_index: 0, part: {type: summary_text, text: A greeting will do.}}
    - event: response.output_item.done
      data: {type: response.output_item.done, sequence_number: 8, output_index: 0, item: {id: rs_1, type: reasoning, summary: [{type: summary_text, text: A greeting will do.}]}}
    - event: response.output_item.added
      data: {type: response.output_item.added, sequence_number: 9, output_index: 1, item: {id: msg_1, type: message, role: assistant, status: in_progress, content: []}}
    - event: response.content_part.added
      data: {type: response.content_part.added, sequence_number: 10, item_id: msg_1, output_index: 1, content_index: 0, part: {type: output_text, text: "", annotations: []}}
    - event: response.output_text.delta
      data: {type: response.output_text.delta, sequence_number: 11, item_id: msg_1, output_index: 1, content_index: 0, delta: Hello, logprobs: []}
    - event: response.output_text.done
      data: {type: response.output_text.done, sequence_number: 12, item_id: msg_1, output_index: 1, content_index: 0, text: Hello, logprobs: []}
    - event: response.content_part.done
      data: {type: response.content_part.done, sequence_number: 13, item_id: msg_1, output_index: 1, content_index: 0, part: {type: output_text, text: Hello, annotations: []}}
    - event: response.output_item.done
      data: {type: response.output_item.done, sequence_number: 14, output_index: 1, item: {id: msg_1, type: message, role: assistant, status: completed, content: [{type: output_text, text: Hello, annotations: []}]}}
    - event: response.completed
      data: {type: response.completed, sequence_number: 15, response: {id: resp_1, object: response, created_at: 1767000000, model: m, parallel_tool_calls: true, tool_choice: auto, tools: [], status: completed, output: [{id: rs_1, type: reasoning, summary: [{type: summary_text, text: A greeting will do.}]}, {id: msg_1, type: message, role: assistant, status: completed, content: [{type: output_text, text: Hello, annotations: []}]}], usage: {input_tokens: 12, input_tokens_details: {cached_tokens: 0, cache_write_tokens: 0}, output_tokens: 5, output_tokens_details: {reasoning_tokens: 0}, total_tokens: 17}}}
expect:
  text: Hello
  reasoning: A greeting will do.
  ending: stop
  usage: {input_tokens: 12, output_tokens: 5}
