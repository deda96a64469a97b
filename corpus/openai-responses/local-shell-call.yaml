format: 2
title: A local shell call's command is only in its done item
protocol: openai-responses
provenance: synthetic
sender: vendor
tags: [built-in-tools]
description: >-
  This is an ordinary turn with OpenAI's local shell tool. The added item has an empty command, and no deltas follow.
  A client that ends the call when it is added runs an empty command.
wire:
  frames:
    - event: response.created
      data: {type: response.created, sequence_number: 0, response: {id: resp_1, object: response, created_at: 1767000000, model: m, parallel_tool_calls: true, tool_choice: auto, tools: [], status: in_progress, output: []}}
    # The action is well formed, and empty.
    - event: response.output_item.added
      data: {type: response.output_item.added, sequence_number: 1, output_index: 0, item: {id: lsh_1, type: local_shell_call, status: in_progress, call_id: call_1, action: {type: exec, command: [], env: {}}}}
    - event: response.output_item.done
      data: {type: response.output_item.done, sequence_number: 2, output_index: 0, item: {id: lsh_1, type: local_shell_call, status: completed, call_id: call_1, action: {type: exec, command: [ls, docs], env: {}, timeout_ms: 1000, user: app, working_directory: "."}}}
    - event: response.completed
      data: {type: response.completed, sequence_number: 3, response: {id: resp_1, object: response, created_at: 1767000000, model: m, parallel_tool_calls: true, tool_choice: auto, tools: [], status: completed, output: [{id: lsh_1, type: local_shell_call, status: completed, call_id: call_1, action: {type: exec, command: [ls, docs], env: {}, timeout_ms: 1000, user: app, working_directory: "."}}], usage: {input_tokens: 12, input_tokens_details: {cached_tokens: 0, cache_write_tokens: 0}, output_tokens: 5, output_tokens_details: {reasoning_tokens: 0}, total_tokens: 17}}}
expect:
  tool_calls:
    - {id: call_1, name: local_shell, kind: local_shell, input: {type: exec, command: [ls, docs], env: {}, timeout_ms: 1000, user: app, working_directory: "."}}
  ending: tool_calls
  usage: {input_tokens: 12, output_tokens: 5}
