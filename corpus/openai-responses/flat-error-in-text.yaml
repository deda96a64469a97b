format: 2
title: An error event in the documented form interrupts a message
protocol: openai-responses
provenance: reconstructed
sender: vendor
tags: [errors]
sources: [https://github.com/stdapi-ai/stdapi.ai/issues/294]
description: >-
  It has no error key, so the official Python SDK passes it on instead of raising. A client that relies on the
  exception misses the failure. OpenAI's reference documents this form, though reports show its API nesting the
  details.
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
    # The message is at the top level.
    - event: error
      data: {type: error, sequence_number: 4, code: server_error, message: The server had an error while processing your request., param: null}
expect:
  text: The weather in
  ending: error
  error: The server had an error while processing your request.
