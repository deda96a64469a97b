format: 2
title: A shell call stops inside its second command, and the final output is empty
protocol: openai-responses
provenance: synthetic
sender: guarded
tags: [built-in-tools, truncation]
sources: [https://github.com/TanStack/ai/pull/1948]
description: >-
  One command is done and the next is cut. A prefix of a command is another command, so nothing may run, and the call
  must not vanish either. The cited fix covers shell calls as well as patches.
wire:
  frames:
    - event: response.created
      data: {type: response.created, sequence_number: 0, response: {id: resp_1, object: response, created_at: 1767000000, model: m, parallel_tool_calls: true, tool_choice: auto, tools: [], status: in_progress, output: []}}
    - event: response.output_item.added
      data: {type: response.output_item.added, sequence_number: 1, output_index: 0, item: {id: sh_1, type: shell_call, status: in_progress, call_id: call_1, action: {commands: [], max_output_length: null, timeout_ms: null}}}
    - event: response.shell_call_command.added
      data: {type: response.shell_call_command.added, sequence_number: 2, output_index: 0, command_index: 0, command: ""}
    - event: response.shell_call_command.delta
      data: {type: response.shell_call_command.delta, sequence_number: 3, output_index: 0, command_index: 0, delta: cd docs}
    - event: response.shell_call_command.done
      data: {type: response.shell_call_command.done, sequence_number: 4, output_index: 0, command_index: 0, command: cd docs}
    - event: response.shell_call_command.added
      data: {type: response.shell_call_command.added, sequence_number: 5, output_index: 0, command_index: 1, command: ""}
    # The rest of this path never comes.
    - event: response.shell_call_command.delta
      data: {type: response.shell_call_command.delta, sequence_number: 6, output_index: 0, command_index: 1, delta: ls bui}
    - event: response.completed
      data: {type: response.completed, sequence_number: 7, response: {id: resp_1, object: response, created_at: 1767000000, model: m, parallel_tool_calls: true, tool_choice: auto, tools: [], status: completed, output: [], usage: {input_tokens: 12, input_tokens_details: {cached_tokens: 0, cache_write_tokens: 0}, output_tokens: 5, output_tokens_details: {reasoning_tokens: 0}, total_tokens: 17}}}
expect:
  unfinished_calls:
    - {id: call_1, name: shell, kind: shell}
  ending: stop
  usage: {input_tokens: 12, output_tokens: 5}
