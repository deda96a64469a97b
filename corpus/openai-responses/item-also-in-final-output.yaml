format: 2
title: A whole patch is in its added event, its done event and the final output
protocol: openai-responses
provenance: reconstructed
sender: guarded
tags: [built-in-tools, tool-identity]
sources: [https://github.com/TanStack/ai/pull/1948]
description: >-
  Deleting a file needs no diff, so nothing streams and all three copies are alike. A client that runs each completed
  copy deletes the file more than once.
wire:
  frames:
    - event: response.created
      data: {type: response.created, sequence_number: 0, response: {id: resp_1, object: response, created_at: 1767000000, model: m, parallel_tool_calls: true, tool_choice: auto, tools: [], status: in_progress, output: []}}
    # The item is completed from the start.
    - event: response.output_item.added
      data: {type: response.output_item.added, sequence_number: 1, output_index: 0, item: {id: apc_1, type: apply_patch_call, status: completed, call_id: call_1, operation: {type: delete_file, path: city.txt}}}
    - event: response.output_item.done
      data: {type: response.output_item.done, sequence_number: 2, output_index: 0, item: {id: apc_1, type: apply_patch_call, status: completed, call_id: call_1, operation: {type: delete_file, path: city.txt}}}
    - event: response.completed
      data: {type: response.completed, sequence_number: 3, response: {id: resp_1, object: response, created_at: 1767000000, model: m, parallel_tool_calls: true, tool_choice: auto, tools: [], status: completed, output: [{id: apc_1, type: apply_patch_call, status: completed, call_id: call_1, operation: {type: delete_file, path: city.txt}}], usage: {input_tokens: 12, input_tokens_details: {cached_tokens: 0, cache_write_tokens: 0}, output_tokens: 5, output_tokens_details: {reasoning_tokens: 0}, total_tokens: 17}}}
expect:
  tool_calls:
    - {id: call_1, name: apply_patch, kind: apply_patch, input: {type: delete_file, path: city.txt}}
  ending: tool_calls
  usage: {input_tokens: 12, output_tokens: 5}
