format: 2
title: A patch has no status, and is whole when it is added
protocol: openai-responses
provenance: reconstructed
sender: guarded
tags: [built-in-tools, off-spec]
sources: [https://github.com/TanStack/ai/pull/1948]
description: >-
  The fix for streamed patches ends a call at once unless it is in progress. This one comes three times with no
  status, and must run once. A client that waits for the status completed never runs it.
wire:
  frames:
    - event: response.created
      data: {type: response.created, sequence_number: 0, response: {id: resp_1, object: response, created_at: 1767000000, model: m, parallel_tool_calls: true, tool_choice: auto, tools: [], status: in_progress, output: []}}
    # No copy of the item has a status.
    - event: response.output_item.added
      data: {type: response.output_item.added, sequence_number: 1, output_index: 0, item: {id: apc_1, type: apply_patch_call, call_id: call_1, operation: {type: update_file, path: city.txt, diff: "@@\n-Lyon\n+Paris\n"}}}
    - event: response.output_item.done
      data: {type: response.output_item.done, sequence_number: 2, output_index: 0, item: {id: apc_1, type: apply_patch_call, call_id: call_1, operation: {type: update_file, path: city.txt, diff: "@@\n-Lyon\n+Paris\n"}}}
    - event: response.completed
      data: {type: response.completed, sequence_number: 3, response: {id: resp_1, object: response, created_at: 1767000000, model: m, parallel_tool_calls: true, tool_choice: auto, tools: [], status: completed, output: [{id: apc_1, type: apply_patch_call, call_id: call_1, operation: {type: update_file, path: city.txt, diff: "@@\n-Lyon\n+Paris\n"}}], usage: {input_tokens: 12, input_tokens_details: {cached_tokens: 0, cache_write_tokens: 0}, output_tokens: 5, output_tokens_details: {reasoning_tokens: 0}, total_tokens: 17}}}
expect:
  tool_calls:
    - {id: call_1, name: apply_patch, kind: apply_patch, input: {type: update_file, path: city.txt, diff: "@@\n-Lyon\n+Paris\n"}}
  ending: tool_calls
  usage: {input_tokens: 12, output_tokens: 5}
tolerate:
  - name: rejects
    why: The official types require a patch's status.
    ending: error
