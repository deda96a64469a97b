format: 2
title: A patch's diff is done but its item is not, and the final output is empty
protocol: openai-responses
provenance: reconstructed
sender: guarded
tags: [built-in-tools, endings]
sources: [https://github.com/TanStack/ai/pull/1948]
description: >-
  The whole diff streams and has its done event. A client may run it or refuse it aloud. One revision of a fix ran the
  added item's empty diff instead.
wire:
  frames:
    - event: response.created
      data: {type: response.created, sequence_number: 0, response: {id: resp_1, object: response, created_at: 1767000000, model: m, parallel_tool_calls: true, tool_choice: auto, tools: [], status: in_progress, output: []}}
    - event: response.output_item.added
      data: {type: response.output_item.added, sequence_number: 1, output_index: 0, item: {id: apc_1, type: apply_patch_call, status: in_progress, call_id: call_1, operation: {type: update_file, path: city.txt, diff: ""}}}
    - event: response.apply_patch_call_operation_diff.delta
      data: {type: response.apply_patch_call_operation_diff.delta, sequence_number: 2, item_id: apc_1, output_index: 0, delta: "@@\n-Lyon\n"}
    - event: response.apply_patch_call_operation_diff.delta
      data: {type: response.apply_patch_call_operation_diff.delta, sequence_number: 3, item_id: apc_1, output_index: 0, delta: "+Paris\n"}
    - event: response.apply_patch_call_operation_diff.done
      data: {type: response.apply_patch_call_operation_diff.done, sequence_number: 4, item_id: apc_1, output_index: 0, diff: "@@\n-Lyon\n+Paris\n"}
    # The item's done event is missing.
    - event: response.completed
      data: {type: response.completed, sequence_number: 5, response: {id: resp_1, object: response, created_at: 1767000000, model: m, parallel_tool_calls: true, tool_choice: auto, tools: [], status: completed, output: [], usage: {input_tokens: 12, input_tokens_details: {cached_tokens: 0, cache_write_tokens: 0}, output_tokens: 5, output_tokens_details: {reasoning_tokens: 0}, total_tokens: 17}}}
expect:
  unfinished_calls:
    - {id: call_1, name: apply_patch, kind: apply_patch}
  ending: stop
  usage: {input_tokens: 12, output_tokens: 5}
