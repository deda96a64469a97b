format: 2
title: No blank line follows response.completed
protocol: openai-responses
provenance: reconstructed
sender: guarded
rejection_is_fault: true
tags: [framing, endings]
sources:
  - https://github.com/openai/openai-node/issues/2725
  - https://github.com/earendil-works/pi/issues/9513
  - https://github.com/openai/openai-node/pull/2726
description: >-
  The frame is whole, but the SSE standard discards it. An SDK that did so made an agent fail and retry whole answers,
  and now uses the frame. A client may report a cut, but may not end with no word at all. The report suspects a relay,
  and shows only a mock server.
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
    # One line feed, and the body ends.
    - raw: "event: response.completed\ndata: {\"type\":\"response.completed\",\"sequence_number\":7,\"response\":{\"id\":\"resp_1\",\"object\":\"response\",\"created_at\":1767000000,\"model\":\"m\",\"parallel_tool_calls\":true,\"tool_choice\":\"auto\",\"tools\":[],\"status\":\"completed\",\"output\":[{\"id\":\"msg_1\",\"type\":\"message\",\"role\":\"assistant\",\"status\":\"completed\",\"content\":[{\"type\":\"output_text\",\"text\":\"Hello\",\"annotations\":[]}]}],\"usage\":{\"input_tokens\":12,\"input_tokens_details\":{\"cached_tokens\":0,\"cache_write_tokens\":0},\"output_tokens\":5,\"output_tokens_details\":{\"reasoning_tokens\":0},\"total_tokens\":17}}}\n"
expect:
  text: Hello
  ending: stop
  usage: {input_tokens: 12, output_tokens: 5}
