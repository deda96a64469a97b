format: 2
title: A custom tool's input is free text
protocol: openai-responses
provider: OpenAI
provenance: reconstructed
sender: vendor
tags: [built-in-tools, tool-arguments]
sources:
  - https://github.com/braintrustdata/lingua/pull/342
  - https://github.com/braintrustdata/lingua/blob/75f55048ff58a75d000e79bf42b5367bda2ea202/payloads/snapshots/responsesCustomToolCallStreamingParam/responses/response-streaming.json
description: >-
  The input streams in events of its own and is not JSON. A client that knew only function calls dropped it.
wire:
  frames:
    - event: response.created
      data: {type: response.created, sequence_number: 0, response: {id: resp_1, object: response, created_at: 1767000000, model: m, parallel_tool_calls: true, tool_choice: auto, tools: [], status: in_progress, output: []}}
    - event: response.output_item.added
      data: {type: response.output_item.added, sequence_number: 1, output_index: 0, item: {id: ctc_1, type: custom_tool_call, status: in_progress, call_id: call_1, name: query, input: ""}}
    # These deltas are plain text.
    - event: response.custom_tool_call_input.delta
      data: {type: response.custom_tool_call_input.delta, sequence_number: 2, item_id: ctc_1, output_index: 0, delta: "SELECT *\nFROM cities"}
    - event: response.custom_tool_call_input.delta
      data: {type: response.custom_tool_call_input.delta, sequence_number: 3, item_id: ctc_1, output_index: 0, delta: " WHERE name = 'Paris'"}
    - event: response.custom_tool_call_input.done
      data: {type: response.custom_tool_call_input.done, sequence_number: 4, item_id: ctc_1, output_index: 0, input: "SELECT *\nFROM cities WHERE name = 'Paris'"}
    - event: response.output_item.done
      data: {type: response.output_item.done, sequence_number: 5, output_index: 0, item: {id: ctc_1, type: custom_tool_call, status: completed, call_id: call_1, name: query, input: "SELECT *\nFROM cities WHERE name = 'Paris'"}}
    - event: response.completed
      data: {type: response.completed, sequence_number: 6, response: {id: resp_1, object: response, created_at: 1767000000, model: m, parallel_tool_calls: true, tool_choice: auto, tools: [], status: completed, output: [{id: ctc_1, type: custom_tool_call, status: completed, call_id: call_1, name: query, input: "SELECT *\nFROM cities WHERE name = 'Paris'"}], usage: {input_tokens: 12, input_tokens_details: {cached_tokens: 0, cache_write_tokens: 0}, output_tokens: 5, output_tokens_details: {reasoning_tokens: 0}, total_tokens: 17}}}
expect:
  tool_calls:
    - {id: call_1, name: query, kind: custom, input: "SELECT *\nFROM cities WHERE name = 'Paris'"}
  ending: tool_calls
  usage: {input_tokens: 12, output_tokens: 5}
