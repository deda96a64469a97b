format: 2
title: A patch's diff is empty when its item is added, and whole when it is done
protocol: openai-responses
provider: OpenAI
provenance: reconstructed
sender: vendor
tags: [built-in-tools, tool-arguments]
sources: [https://github.com/TanStack/ai/pull/1948]
description: >-
  The added item already holds a well-formed operation, and the diff follows in events of its own. A client ended the
  call as soon as it saw it, so every patch was empty and the agent looped until it hit its limit.
wire:
  frames:
    - event: response.created
      data: {type: response.created, sequence_number: 0, response: {id: resp_1, object: response, created_at: 1767000000, model: m, parallel_tool_calls: true, tool_choice: auto, tools: [], status: in_progress, output: []}}
    # This looks like a whole call, but its diff is still to come.
    - event: response.output_item.added
      data: {type: response.output_item.added, sequence_number: 1, output_index: 0, item: {id: apc_1, type: apply_patch_call, status: in_progress, call_id: call_1, operation: {type: update_file, path: city.txt, diff: ""}}}
    - event: response.apply_patch_call_operation_diff.delta
      data: {type: response.apply_patch_call_operation_diff.delta, sequence_number: 2, item_id: apc_1, output_index: 0, delta: "@@\n-Lyon\n"}
    - event: response.apply_patch_call_operation_diff.delta
      data: {type: response.apply_patch_call_operation_diff.delta, sequence_number: 3, item_id: apc_1, output_index: 0, delta: "+Paris\n"}
    - event: response.apply_patch_call_operation_diff.done
      data: {type: response.apply_patch_call_operation_diff.done, sequence_number: 4, item_id: apc_1, output_index: 0, diff: "@@\n-Lyon\n+Paris\n"}
    - event: response.output_item.done
      data: {type: response.output_item.done, sequence_number: 5, output_index: 0, item: {id: apc_1, type: apply_patch_call, status: completed, call_id: call_1, operation: {type: update_file, path: city.txt, diff: "@@\n-Lyon\n+Paris\n"}}}
    - event: response.completed
      data: {type: response.completed, sequence_number: 6, response: {id: resp_1, object: response, created_at: 1767000000, model: m, parallel_tool_calls: true, tool_choice: auto, tools: [], status: completed, output: [{id: apc_1, type: apply_patch_call, status: completed, call_id: call_1, operation: {type: update_file, path: city.txt, diff: "@@\n-Lyon\n+Paris\n"}}], usage: {input_tokens: 12, input_tokens_details: {cached_tokens: 0, cache_write_tokens: 0}, output_tokens: 5, output_tokens_details: {reasoning_tokens: 0}, total_tokens: 17}}}
expect:
  tool_calls:
    - {id: call_1, name: apply_patch, kind: apply_patch, input: {type: update_file, path: city.txt, diff: "@@\n-Lyon\n+Paris\n"}}
  ending: tool_calls
  usage: {input_tokens: 12, output_tokens: 5}
