format: 2
title: A shell call's commands stream in after its item is added
protocol: openai-responses
provider: OpenAI
provenance: reconstructed
sender: vendor
tags: [built-in-tools]
sources: [https://github.com/vercel/ai/blob/ed857f50f112e23930b0c2dd8d532cc8bebbc911/packages/openai/src/responses/__fixtures__/openai-shell-tool.1.chunks.txt]
description: >-
  The added item has an empty list of commands. Their events have no item_id, and the limits come only with the done
  item. A client that ends the call early runs nothing.
wire:
  frames:
    - event: response.created
      data: {type: response.created, sequence_number: 0, response: {id: resp_1, object: response, created_at: 1767000000, model: m, parallel_tool_calls: true, tool_choice: auto, tools: [], status: in_progress, output: []}}
    # The action is well formed, and empty.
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
    - event: response.shell_call_command.delta
      data: {type: response.shell_call_command.delta, sequence_number: 6, output_index: 0, command_index: 1, delta: ls}
    - event: response.shell_call_command.done
      data: {type: response.shell_call_command.done, sequence_number: 7, output_index: 0, command_index: 1, command: ls}
    - event: response.output_item.done
      data: {type: response.output_item.done, sequence_number: 8, output_index: 0, item: {id: sh_1, type: shell_call, status: completed, call_id: call_1, action: {commands: [cd docs, ls], max_output_length: 4096, timeout_ms: 1000}}}
    - event: response.completed
      data: {type: response.completed, sequence_number: 9, response: {id: resp_1, object: response, created_at: 1767000000, model: m, parallel_tool_calls: true, tool_choice: auto, tools: [], status: completed, output: [{id: sh_1, type: shell_call, status: completed, call_id: call_1, action: {commands: [cd docs, ls], max_output_length: 4096, timeout_ms: 1000}}], usage: {input_tokens: 12, input_tokens_details: {cached_tokens: 0, cache_write_tokens: 0}, output_tokens: 5, output_tokens_details: {reasoning_tokens: 0}, total_tokens: 17}}}
expect:
  tool_calls:
    - {id: call_1, name: shell, kind: shell, input: {commands: [cd docs, ls], max_output_length: 4096, timeout_ms: 1000}}
  ending: tool_calls
  usage: {input_tokens: 12, output_tokens: 5}
