format: 2
title: A local shell call is never done, and the final output is empty
protocol: openai-responses
provenance: synthetic
sender: guarded
tags: [built-in-tools, endings]
sources: [https://github.com/TanStack/ai/pull/1948]
description: >-
  The command never arrives. A client must neither run the empty one nor finish as if no call had been made. The cited
  fix covers shell calls as well as patches.
wire:
  frames:
    - event: response.created
      data: {type: response.created, sequence_number: 0, response: {id: resp_1, object: response, created_at: 1767000000, model: m, parallel_tool_calls: true, tool_choice: auto, tools: [], status: in_progress, output: []}}
    - event: response.output_item.added
      data: {type: response.output_item.added, sequence_number: 1, output_index: 0, item: {id: lsh_1, type: local_shell_call, status: in_progress, call_id: call_1, action: {type: exec, command: [], env: {}}}}
    # The call is still in progress.
    - event: response.completed
      data: {type: response.completed, sequence_number: 2, response: {id: resp_1, object: response, created_at: 1767000000, model: m, parallel_tool_calls: true, tool_choice: auto, tools: [], status: completed, output: [], usage: {input_tokens: 12, input_tokens_details: {cached_tokens: 0, cache_write_tokens: 0}, output_tokens: 5, output_tokens_details: {reasoning_tokens: 0}, total_tokens: 17}}}
expect:
  unfinished_calls:
    - {id: call_1, name: local_shell, kind: local_shell}
  ending: stop
  usage: {input_tokens: 12, output_tokens: 5}
