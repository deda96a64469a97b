format: 2
title: An item and an event have types that no client knows yet
protocol: openai-responses
provenance: synthetic
sender: unknown
tags: [envelope, off-spec]
description: >-
  The protocol gains types often. A client may skip them or refuse them aloud, but this delta is not text.
wire:
  frames:
    - event: response.created
      data: {type: response.created, sequence_number: 0, response: {id: resp_1, object: response, created_at: 1767000000, model: m, parallel_tool_calls: true, tool_choice: auto, tools: [], status: in_progress, output: []}}
    - event: response.output_item.added
      data: {type: response.output_item.added, sequence_number: 1, output_index: 0, item: {id: fo_1, type: forecast_call, status: in_progress}}
    # A delta, of nothing that the client knows.
    - event: response.forecast_call_map.delta
      data: {type: response.forecast_call_map.delta, sequence_number: 2, item_id: fo_1, output_index: 0, delta: "48.9N 2.4E"}
    - event: response.output_item.done
      data: {type: response.output_item.done, sequence_number: 3, output_index: 0, item: {id: fo_1, type: forecast_call, status: completed}}
    - event: response.output_item.added
      data: {type: response.output_item.added, sequence_number: 4, output_index: 1, item: {id: msg_1, type: message, role: assistant, status: in_progress, content: []}}
    - event: response.content_part.added
      data: {type: response.content_part.added, sequence_number: 5, item_id: msg_1, output_index: 1, content_index: 0, part: {type: output_text, text: "", annotations: []}}
    - event: response.output_text.delta
      data: {type: response.output_text.delta, sequence_number: 6, item_id: msg_1, output_index: 1, content_index: 0, delta: Hello, logprobs: []}
    - event: response.output_text.done
      data: {type: response.output_text.done, sequence_number: 7, item_id: msg_1, output_index: 1, content_index: 0, text: Hello, logprobs: []}
    - event: response.content_part.done
      data: {type: response.content_part.done, sequence_number: 8, item_id: msg_1, output_index: 1, content_index: 0, part: {type: output_text, text: Hello, annotations: []}}
    - event: response.output_item.done
      data: {type: response.output_item.done, sequence_number: 9, output_index: 1, item: {id: msg_1, type: message, role: assistant, status: completed, content: [{type: output_text, text: Hello, annotations: []}]}}
    - event: response.completed
      data: {type: response.completed, sequence_number: 10, response: {id: resp_1, object: response, created_at: 1767000000, model: m, parallel_tool_calls: true, tool_choice: auto, tools: [], status: completed, output: [{id: fo_1, type: forecast_call, status: completed}, {id: msg_1, type: message, role: assistant, status: completed, content: [{type: output_text, text: Hello, annotations: []}]}], usage: {input_tokens: 12, input_tokens_details: {cached_tokens: 0, cache_write_tokens: 0}, output_tokens: 5, output_tokens_details: {reasoning_tokens: 0}, total_tokens: 17}}}
expect:
  text: Hello
  ending: stop
  usage: {input_tokens: 12, output_tokens: 5}
tolerate:
  - name: rejects
    why: Some SDKs refuse unknown types on purpose.
    ending: error
