format: 2
title: The terminal event is response.completed, and its status is failed
protocol: openai-responses
provenance: synthetic
sender: unknown
tags: [errors, endings]
description: >-
  The types allow any status in this event. A client that goes by the event's name reports half an answer as a
  success.
wire:
  frames:
    - event: response.created
      data: {type: response.created, sequence_number: 0, response: {id: resp_1, object: response, created_at: 1767000000, model: m, parallel_tool_calls: true, tool_choice: auto, tools: [], status: in_progress, output: []}}
    - event: response.output_item.added
      data: {type: response.output_item.added, sequence_number: 1, output_index: 0, item: {id: msg_1, type: message, role: assistant, status: in_progress, content: []}}
    - event: response.content_part.added
      data: {type: response.content_part.added, sequence_number: 2, item_id: msg_1, output_index: 0, content_index: 0, part: {type: output_text, text: "", annotations: []}}
    - event: response.output_text.delta
      data: {type: response.output_text.delta, sequence_number: 3, item_id: msg_1, output_index: 0, content_index: 0, delta: The weather in, logprobs: []}
    # The status and the error are inside.
    - event: response.completed
      data: {type: response.completed, sequence_number: 4, response: {id: resp_1, object: response, created_at: 1767000000, model: m, parallel_tool_calls: true, tool_choice: auto, tools: [], status: failed, error: {code: server_error, message: The server had an error while processing your request.}, output: [{id: msg_1, type: message, role: assistant, status: incomplete, content: [{type: output_text, text: The weather in, annotations: []}]}]}}
expect:
  text: The weather in
  ending: error
  error: The server had an error while processing your request.
