format: 2
title: A patch that the token limit cut has a done item
protocol: openai-responses
provenance: synthetic
sender: vendor
tags: [built-in-tools, truncation]
description: >-
  A patch has no status incomplete, so a cut one can only stay in progress. A client that trusts every done event
  applies half of the diff. No recording shows a cut patch, so this one is closed as OpenAI closes a cut function
  call.
wire:
  frames:
    - event: response.created
      data: {type: response.created, sequence_number: 0, response: {id: resp_1, object: response, created_at: 1767000000, model: m, parallel_tool_calls: true, tool_choice: auto, tools: [], status: in_progress, output: []}}
    - event: response.output_item.added
      data: {type: response.output_item.added, sequence_number: 1, output_index: 0, item: {id: apc_1, type: apply_patch_call, status: in_progress, call_id: call_1, operation: {type: update_file, path: city.txt, diff: ""}}}
    - event: response.apply_patch_call_operation_diff.delta
      data: {type: response.apply_patch_call_operation_diff.delta, sequence_number: 2, item_id: apc_1, output_index: 0, delta: "@@\n-Lyon\n"}
    # Done, but still in progress.
    - event: response.output_item.done
      data: {type: response.output_item.done, sequence_number: 3, output_index: 0, item: {id: apc_1, type: apply_patch_call, status: in_progress, call_id: call_1, operation: {type: update_file, path: city.txt, diff: "@@\n-Lyon\n"}}}
    - event: response.incomplete
      data: {type: response.incomplete, sequence_number: 4, response: {id: resp_1, object: response, created_at: 1767000000, model: m, parallel_tool_calls: true, tool_choice: auto, tools: [], status: incomplete, incomplete_details: {reason: max_output_tokens}, output: [{id: apc_1, type: apply_patch_call, status: in_progress, call_id: call_1, operation: {type: update_file, path: city.txt, diff: "@@\n-Lyon\n"}}], usage: {input_tokens: 12, input_tokens_details: {cached_tokens: 0, cache_write_tokens: 0}, output_tokens: 5, output_tokens_details: {reasoning_tokens: 0}, total_tokens: 17}}}
expect:
  unfinished_calls:
    - {id: call_1, name: apply_patch, kind: apply_patch}
  ending: length
  usage: {input_tokens: 12, output_tokens: 5}
