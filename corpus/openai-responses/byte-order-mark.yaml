format: 2
title: The body begins with a byte order mark
protocol: openai-responses
provenance: synthetic
sender: unknown
tags: [framing]
description: >-
  The SSE standard says to skip it. A client that does not loses the first line, which here is all of
  response.created.
wire:
  frames:
    # The mark is before the first field's name.
    - raw: "\ufeffdata: {\"type\":\"response.created\",\"sequence_number\":0,\"response\":{\"id\":\"resp_1\",\"object\":\"response\",\"created_at\":1767000000,\"model\":\"m\",\"parallel_tool_calls\":true,\"tool_choice\":\"auto\",\"tools\":[],\"status\":\"in_progress\",\"output\":[]}}\n\n"
    - data: {type: response.output_item.added, sequence_number: 1, output_index: 0, item: {id: msg_1, type: message, role: assistant, status: in_progress, content: []}}
    - data: {type: response.content_part.added, sequence_number: 2, item_id: msg_1, output_index: 0, content_index: 0, part: {type: output_text, text: "", annotations: []}}
    - data: {type: response.output_text.delta, sequence_number: 3, item_id: msg_1, output_index: 0, content_index: 0, delta: Hello, logprobs: []}
    - data: {type: response.output_text.done, sequence_number: 4, item_id: msg_1, output_index: 0, content_index: 0, text: Hello, logprobs: []}
    - data: {type: response.content_part.done, sequence_number: 5, item_id: msg_1, output_index: 0, content_index: 0, part: {type: output_text, text: Hello, annotations: []}}
    - data: {type: response.output_item.done, sequence_number: 6, output_index: 0, item: {id: msg_1, type: message, role: assistant, status: completed, content: [{type: output_text, text: Hello, annotations: []}]}}
    - data: {type: response.completed, sequence_number: 7, response: {id: resp_1, object: response, created_at: 1767000000, model: m, parallel_tool_calls: true, tool_choice: auto, tools: [], status: completed, output: [{id: msg_1, type: message, role: assistant, status: completed, content: [{type: output_text, text: Hello, annotations: []}]}], usage: {input_tokens: 12, input_tokens_details: {cached_tokens: 0, cache_write_tokens: 0}, output_tokens: 5, output_tokens_details: {reasoning_tokens: 0}, total_tokens: 17}}}
expect:
  text: Hello
  ending: stop
  usage: {input_tokens: 12, output_tokens: 5}
