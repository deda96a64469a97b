format: 2
title: The response fails inside a message
protocol: openai-responses
provenance: reconstructed
sender: vendor
tags: [errors]
sources: [https://github.com/langchain-ai/langchain/issues/39039]
description: >-
  The error is under response, so the official SDKs pass the event on like any other. A client ignored it, and
  returned half an answer as a success.
non_streamed: true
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
    # The status is 200, and this is the only sign of failure.
    - event: response.failed
      data: {type: response.failed, sequence_number: 4, response: {id: resp_1, object: response, created_at: 1767000000, model: m, parallel_tool_calls: true, tool_choice: auto, tools: [], status: failed, error: {code: server_error, message: The server had an error while processing your request.}, output: []}}
expect:
  text: The weather in
  ending: error
  error: The server had an error while processing your request.
