format: 2
title: A patch is never done, and the final output is empty
protocol: openai-responses
provenance: reconstructed
sender: guarded
tags: [built-in-tools, endings]
sources: [https://github.com/TanStack/ai/pull/1948]
description: >-
  The cited fix says that a stateless stream, such as the ChatGPT plan route's or Copilot's, can skip an item's done
  event and complete with no output. No recording shows it. One revision of the fix left the call open and finished
  normally. The next ran it with the empty diff.
wire:
  frames:
    - event: response.created
      data: {type: response.created, sequence_number: 0, response: {id: resp_1, object: response, created_at: 1767000000, model: m, parallel_tool_calls: true, tool_choice: auto, tools: [], status: in_progress, output: []}}
    - event: response.output_item.added
      data: {type: response.output_item.added, sequence_number: 1, output_index: 0, item: {id: apc_1, type: apply_patch_call, status: in_progress, call_id: call_1, operation: {type: update_file, path: city.txt, diff: ""}}}
    # The call is still in progress, and nothing here finishes it.
    - event: response.completed
      data: {type: response.completed, sequence_number: 2, response: {id: resp_1, object: response, created_at: 1767000000, model: m, parallel_tool_calls: true, tool_choice: auto, tools: [], status: completed, output: [], usage: {input_tokens: 12, input_tokens_details: {cached_tokens: 0, cache_write_tokens: 0}, output_tokens: 5, output_tokens_details: {reasoning_tokens: 0}, total_tokens: 17}}}
expect:
  unfinished_calls:
    - {id: call_1, name: apply_patch, kind: apply_patch}
  ending: stop
  usage: {input_tokens: 12, output_tokens: 5}
