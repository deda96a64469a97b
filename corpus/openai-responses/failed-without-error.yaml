format: 2
title: The response fails, and its error is null
protocol: openai-responses
provenance: reconstructed
sender: guarded
tags: [errors]
sources:
  - https://github.com/langchain-ai/langchain/pull/39178
  - https://github.com/maximhq/bifrost/pull/6302
  - https://github.com/maximhq/bifrost/issues/6419
description: >-
  The error is optional. A client that raises only when it finds one takes this failure for a success. A gateway
  guards against it. Azure sends such an event too, but follows it with an error event.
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
    # Failed, with no details.
    - event: response.failed
      data: {type: response.failed, sequence_number: 4, response: {id: resp_1, object: response, created_at: 1767000000, model: m, parallel_tool_calls: true, tool_choice: auto, tools: [], status: failed, error: null, output: []}}
expect:
  text: The weather in
  ending: error
