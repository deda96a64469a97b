format: 2
title: A failure has no sequence number, and its response only a status and an error
protocol: openai-responses
provider: codex-lb
provenance: reconstructed
sender: compatible
tags: [errors, off-spec]
sources: [https://github.com/Soju06/codex-lb/pull/1479, https://github.com/onyx-dot-app/onyx/pull/13730]
description: >-
  A gateway that writes its own response.failed leaves out fields. codex-lb left out the sequence number, and a draft
  of Onyx's gateway also had nothing in the response but the error. A client that skips the events that its types
  refuse never sees the failure.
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
    # The official types refuse this frame.
    - event: response.failed
      data: {type: response.failed, response: {status: failed, error: {code: server_error, message: The server had an error while processing your request.}}}
expect:
  text: The weather in
  ending: error
  error: The server had an error while processing your request.
