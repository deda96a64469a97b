format: 2
title: The [DONE] marker ends the stream inside a message
protocol: openai-responses
provenance: reconstructed
sender: guarded
tags: [truncation, endings]
sources: [https://github.com/decolua/9router/pull/1648, https://github.com/decolua/9router/pull/2142]
description: >-
  The marker is no terminal event, and a client that takes it for one reports half an answer as whole. A router now
  fails such a stream, and names no server that sends it.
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
    # No terminal event came before this.
    - data: "[DONE]"
expect:
  text: The weather in
  ending: cut
