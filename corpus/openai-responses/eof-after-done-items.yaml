format: 2
title: The body ends after the last item is done
protocol: openai-responses
provenance: reconstructed
sender: vendor
tags: [truncation, endings]
sources: [https://github.com/moeru-ai/airi/pull/2593]
description: >-
  Any network can end a body here, and OpenRouter has closed whole answers with no terminal event. A client may accept
  it or report a cut, since more items could have followed. Either way the text is exact.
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
    # Nothing follows this frame.
    - event: response.output_item.done
      data: {type: response.output_item.done, sequence_number: 6, output_index: 0, item: {id: msg_1, type: message, role: assistant, status: completed, content: [{type: output_text, text: Hello, annotations: []}]}}
expect:
  text: Hello
  ending: cut
