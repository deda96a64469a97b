format: 2
title: A server that stores nothing sends encrypted reasoning
protocol: openai-responses
provider: OpenCode Zen
provenance: synthetic
sender: compatible
tags: [history, reasoning]
sources: [https://github.com/agentscope-ai/agentscope/issues/2420]
description: >-
  The server cannot look a reasoning item up by its id, whatever the request said about storing. A client that rebuilt
  the item from its id and summary had every later request refused.
model: muse-spark-1.2
wire:
  frames:
    - event: response.created
      data: {type: response.created, sequence_number: 0, response: {id: resp_1, object: response, created_at: 1767000000, model: muse-spark-1.2, parallel_tool_calls: true, tool_choice: auto, tools: [], status: in_progress, output: []}}
    - event: response.output_item.added
      data: {type: response.output_item.added, sequence_number: 1, output_index: 0, item: {id: rs_1, type: reasoning, summary: [], encrypted_content: gAAAAr1}}
    - event: response.output_item.done
      data: {type: response.output_item.done, sequence_number: 2, output_index: 0, item: {id: rs_1, type: reasoning, summary: [], encrypted_content: gAAAAr1}}
    - event: response.output_item.added
      data: {type: response.output_item.added, sequence_number: 3, output_index: 1, item: {id: msg_1, type: message, role: assistant, status: in_progress, content: []}}
    - event: response.content_part.added
      data: {type: response.content_part.added, sequence_number: 4, item_id: msg_1, output_index: 1, content_index: 0, part: {type: output_text, text: "", annotations: []}}
    - event: response.output_text.delta
      data: {type: response.output_text.delta, sequence_number: 5, item_id: msg_1, output_index: 1, content_index: 0, delta: It is sunny., logprobs: []}
    - event: response.output_text.done
      data: {type: response.output_text.done, sequence_number: 6, item_id: msg_1, output_index: 1, content_index: 0, text: It is sunny., logprobs: []}
    - event: response.content_part.done
      data: {type: response.content_part.done, sequence_number: 7, item_id: msg_1, output_index: 1, content_index: 0, part: {type: output_text, text: It is sunny., annotations: []}}
    - event: response.output_item.done
      data: {type: response.output_item.done, sequence_number: 8, output_index: 1, item: {id: msg_1, type: message, role: assistant, status: completed, content: [{type: output_text, text: It is sunny., annotations: []}]}}
    - event: response.completed
      data: {type: response.completed, sequence_number: 9, response: {id: resp_1, object: response, created_at: 1767000000, model: muse-spark-1.2, parallel_tool_calls: true, tool_choice: auto, tools: [], status: completed, output: [{id: rs_1, type: reasoning, summary: [], encrypted_content: gAAAAr1}, {id: msg_1, type: message, role: assistant, status: completed, content: [{type: output_text, text: It is sunny., annotations: []}]}], usage: {input_tokens: 12, input_tokens_details: {cached_tokens: 0, cache_write_tokens: 0}, output_tokens: 5, output_tokens_details: {reasoning_tokens: 0}, total_tokens: 17}}}
expect:
  text: It is sunny.
  ending: stop
  usage: {input_tokens: 12, output_tokens: 5}
next: [encrypted-content-dropped, encrypted-content]
