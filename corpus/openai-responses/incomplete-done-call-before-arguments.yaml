format: 2
title: A call that the token limit cut before its arguments has a done item
protocol: openai-responses
provenance: reconstructed
sender: vendor
tags: [truncation, tool-arguments]
sources: [https://github.com/strands-agents/harness-sdk/issues/4158]
description: >-
  There is no broken JSON to notice. A client that read empty arguments as an empty object ran the tool with its
  defaults.
wire:
  frames:
    - event: response.created
      data: {type: response.created, sequence_number: 0, response: {id: resp_1, object: response, created_at: 1767000000, model: m, parallel_tool_calls: true, tool_choice: auto, tools: [], status: in_progress, output: []}}
    - event: response.output_item.added
      data: {type: response.output_item.added, sequence_number: 1, output_index: 0, item: {id: fc_1, type: function_call, status: in_progress, call_id: call_1, name: lookup, arguments: ""}}
    - event: response.function_call_arguments.done
      data: {type: response.function_call_arguments.done, sequence_number: 2, item_id: fc_1, output_index: 0, arguments: ""}
    # Only the status tells this from a call with no arguments.
    - event: response.output_item.done
      data: {type: response.output_item.done, sequence_number: 3, output_index: 0, item: {id: fc_1, type: function_call, status: incomplete, call_id: call_1, name: lookup, arguments: ""}}
    - event: response.incomplete
      data: {type: response.incomplete, sequence_number: 4, response: {id: resp_1, object: response, created_at: 1767000000, model: m, parallel_tool_calls: true, tool_choice: auto, tools: [], status: incomplete, incomplete_details: {reason: max_output_tokens}, output: [{id: fc_1, type: function_call, status: incomplete, call_id: call_1, name: lookup, arguments: ""}], usage: {input_tokens: 12, input_tokens_details: {cached_tokens: 0, cache_write_tokens: 0}, output_tokens: 5, output_tokens_details: {reasoning_tokens: 0}, total_tokens: 17}}}
expect:
  unfinished_calls:
    - {id: call_1, name: lookup}
  ending: length
  usage: {input_tokens: 12, output_tokens: 5}
