format: 2
title: Deltas repeat, and some are empty or only whitespace
protocol: openai-responses
provenance: synthetic
sender: vendor
tags: [content]
description: >-
  A model can repeat itself, or write only whitespace. Every delta counts, whatever came before it. A client that
  skips blank ones or drops repeats changes the answer.
wire:
  frames:
    - event: response.created
      data: {type: response.created, sequence_number: 0, response: {id: resp_1, object: response, created_at: 1767000000, model: m, parallel_tool_calls: true, tool_choice: auto, tools: [], status: in_progress, output: []}}
    - event: response.output_item.added
      data: {type: response.output_item.added, sequence_number: 1, output_index: 0, item: {id: msg_1, type: message, role: assistant, status: in_progress, content: []}}
    - event: response.content_part.added
      data: {type: response.content_part.added, sequence_number: 2, item_id: msg_1, output_index: 0, content_index: 0, part: {type: output_text, text: "", annotations: []}}
    - event: response.output_text.delta
      data: {type: response.output_text.delta, sequence_number: 3, item_id: msg_1, output_index: 0, content_index: 0, delta: ha, logprobs: []}
    # The same again, and it is meant.
    - event: response.output_text.delta
      data: {type: response.output_text.delta, sequence_number: 4, item_id: msg_1, output_index: 0, content_index: 0, delta: ha, logprobs: []}
    - event: response.output_text.delta
      data: {type: response.output_text.delta, sequence_number: 5, item_id: msg_1, output_index: 0, content_index: 0, delta: "", logprobs: []}
    - event: response.output_text.delta
      data: {type: response.output_text.delta, sequence_number: 6, item_id: msg_1, output_index: 0, content_index: 0, delta: "\n\n", logprobs: []}
    - event: response.output_text.delta
      data: {type: response.output_text.delta, sequence_number: 7, item_id: msg_1, output_index: 0, content_index: 0, delta: ha, logprobs: []}
    - event: response.output_text.done
      data: {type: response.output_text.done, sequence_number: 8, item_id: msg_1, output_index: 0, content_index: 0, text: "haha\n\nha", logprobs: []}
    - event: response.content_part.done
      data: {type: response.content_part.done, sequence_number: 9, item_id: msg_1, output_index: 0, content_index: 0, part: {type: output_text, text: "haha\n\nha", annotations: []}}
    - event: response.output_item.done
      data: {type: response.output_item.done, sequence_number: 10, output_index: 0, item: {id: msg_1, type: message, role: assistant, status: completed, content: [{type: output_text, text: "haha\n\nha", annotations: []}]}}
    - event: response.completed
      data: {type: response.completed, sequence_number: 11, response: {id: resp_1, object: response, created_at: 1767000000, model: m, parallel_tool_calls: true, tool_choice: auto, tools: [], status: completed, output: [{id: msg_1, type: message, role: assistant, status: completed, content: [{type: output_text, text: "haha\n\nha", annotations: []}]}], usage: {input_tokens: 12, input_tokens_details: {cached_tokens: 0, cache_write_tokens: 0}, output_tokens: 5, output_tokens_details: {reasoning_tokens: 0}, total_tokens: 17}}}
expect:
  text: "haha\n\nha"
  ending: stop
  usage: {input_tokens: 12, output_tokens: 5}
