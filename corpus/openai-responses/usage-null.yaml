format: 2
title: The completed response's usage is null
protocol: openai-responses
provenance: reconstructed
sender: guarded
tags: [usage]
sources: [https://github.com/LionSR/TeXRA/pull/1857]
description: >-
  Usage is optional, and a stream that comes through a relay can lack it. A client that required the counts failed
  after the whole answer had arrived.
wire:
  frames:
    - event: response.created
      data: {type: response.created, sequence_number: 0, response: {id: resp_1, object: response, created_at: 1767000000, model: m, parallel_tool_calls: true, tool_choice: auto, tools: [], status: in_progress, output: []}}
    - event: response.output_item.added
      data: {type: response.output_item.added, sequence_number: 1, output_index: 0, item: {id: msg_1, type: message, role: assistant, status: in_progress, content: []}}
    - event: response.content_part.added
      data: {type: response.content_part.added, sequence_number: 2, item_id: msg_1, output_index: 0, content_index: 0, part: {type: output_text, text: "", annotations: []}}
    - event: response.output_text.delta
      data: {type: response.output_text.delta, sequence_number: 3, item_id: msg_1, output_index: 0, content_index: 0, delta: Hello, logprobs: []}
    - event: response.output_text.done
      data: {type: response.output_text.done, sequence_number: 4, item_id: msg_1, output_index: 0, content_index: 0, text: Hello, logprobs: []}
    - event: response.content_part.done
      data: {type: response.content_part.done, sequence_number: 5, item_id: msg_1, output_index: 0, content_index: 0, part: {type: output_text, text: Hello, annotations: []}}
    - event: response.output_item.done
      data: {type: response.output_item.done, sequence_number: 6, output_index: 0, item: {id: msg_1, type: message, role: assistant, status: completed, content: [{type: output_text, text: Hello, annotations: []}]}}
    # There are no counts.
    - event: response.completed
      data: {type: response.completed, sequence_number: 7, response: {id: resp_1, object: response, created_at: 1767000000, model: m, parallel_tool_calls: true, tool_choice: auto, tools: [], status: completed, output: [{id: msg_1, type: message, role: assistant, status: completed, content: [{type: output_text, text: Hello, annotations: []}]}], usage: null}}
expect:
  text: Hello
  ending: stop
