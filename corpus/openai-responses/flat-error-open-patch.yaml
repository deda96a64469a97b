format: 2
title: A flat error event interrupts a patch
protocol: openai-responses
provenance: reconstructed
sender: vendor
tags: [built-in-tools, errors]
sources: [https://github.com/TanStack/ai/pull/1948]
description: >-
  Half of a diff has streamed when an error event arrives in the documented form, with no error key. A client that
  closes its open calls with what it has applies an empty patch, or half of one.
wire:
  frames:
    - event: response.created
      data: {type: response.created, sequence_number: 0, response: {id: resp_1, object: response, created_at: 1767000000, model: m, parallel_tool_calls: true, tool_choice: auto, tools: [], status: in_progress, output: []}}
    - event: response.output_item.added
      data: {type: response.output_item.added, sequence_number: 1, output_index: 0, item: {id: apc_1, type: apply_patch_call, status: in_progress, call_id: call_1, operation: {type: update_file, path: city.txt, diff: ""}}}
    - event: response.apply_patch_call_operation_diff.delta
      data: {type: response.apply_patch_call_operation_diff.delta, sequence_number: 2, item_id: apc_1, output_index: 0, delta: "@@\n-Lyon\n"}
    # The call is still open.
    - event: error
      data: {type: error, sequence_number: 3, code: server_error, message: The server had an error while processing your request., param: null}
expect:
  unfinished_calls:
    - {id: call_1, name: apply_patch, kind: apply_patch}
  ending: error
  error: The server had an error while processing your request.
