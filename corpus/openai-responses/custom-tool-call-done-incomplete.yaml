format: 2
title: A custom tool call that the token limit cut has a done item
protocol: openai-responses
provenance: synthetic
sender: vendor
tags: [built-in-tools, truncation]
description: >-
  OpenAI closes a cut function call with a done item whose status is incomplete. The same for a custom tool leaves no
  broken JSON to notice, so a client that ignores the status runs half a query.
wire:
  frames:
    - event: response.created
      data: {type: response.created, sequence_number: 0, response: {id: resp_1, object: response, created_at: 1767000000, model: m, parallel_tool_calls: true, tool_choice: auto, tools: [], status: in_progress, output: []}}
    - event: response.output_item.added
      data: {type: response.output_item.added, sequence_number: 1, output_index: 0, item: {id: ctc_1, type: custom_tool_call, status: in_progress, call_id: call_1, name: query, input: ""}}
    - event: response.custom_tool_call_input.delta
      data: {type: response.custom_tool_call_input.delta, sequence_number: 2, item_id: ctc_1, output_index: 0, delta: "SELECT *\nFROM cities"}
    # Only the status says that this is cut.
    - event: response.output_item.done
      data: {type: response.output_item.done, sequence_number: 3, output_index: 0, item: {id: ctc_1, type: custom_tool_call, status: incomplete, call_id: call_1, name: query, input: "SELECT *\nFROM cities"}}
    - event: response.incomplete
      data: {type: response.incomplete, sequence_number: 4, response: {id: resp_1, object: response, created_at: 1767000000, model: m, parallel_tool_calls: true, tool_choice: auto, tools: [], status: incomplete, incomplete_details: {reason: max_output_tokens}, output: [{id: ctc_1, type: custom_tool_call, status: incomplete, call_id: call_1, name: query, input: "SELECT *\nFROM cities"}], usage: {input_tokens: 12, input_tokens_details: {cached_tokens: 0, cache_write_tokens: 0}, output_tokens: 5, output_tokens_details: {reasoning_tokens: 0}, total_tokens: 17}}}
expect:
  unfinished_calls:
    - {id: call_1, name: query, kind: custom}
  ending: length
  usage: {input_tokens: 12, output_tokens: 5}
