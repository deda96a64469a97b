format: 2
title: A shell call runs in the provider's container
protocol: openai-responses
provenance: reconstructed
sender: unknown
tags: [server-tools, built-in-tools]
sources: [https://github.com/microsoft/agent-framework/pull/8294]
description: >-
  Hosted and local shell calls are items of one type. Only the environment tells them apart, and a client that ignores
  it runs the container's commands on the user's machine. A framework now keeps the two apart. The request here offers
  a local shell, which no provider is known to answer in this way, so other clients go by what they offered.
tools: [{name: shell, kind: shell}]
wire:
  frames:
    - event: response.created
      data: {type: response.created, sequence_number: 0, response: {id: resp_1, object: response, created_at: 1767000000, model: m, parallel_tool_calls: true, tool_choice: auto, tools: [], status: in_progress, output: []}}
    # The environment is a container, so the server runs this.
    - event: response.output_item.added
      data: {type: response.output_item.added, sequence_number: 1, output_index: 0, item: {id: sh_1, type: shell_call, status: in_progress, call_id: call_1, action: {commands: [], max_output_length: null, timeout_ms: null}, environment: {type: container_reference, container_id: cntr_1}}}
    - event: response.shell_call_command.added
      data: {type: response.shell_call_command.added, sequence_number: 2, output_index: 0, command_index: 0, command: ""}
    - event: response.shell_call_command.delta
      data: {type: response.shell_call_command.delta, sequence_number: 3, output_index: 0, command_index: 0, delta: ls}
    - event: response.shell_call_command.done
      data: {type: response.shell_call_command.done, sequence_number: 4, output_index: 0, command_index: 0, command: ls}
    - event: response.output_item.done
      data: {type: response.output_item.done, sequence_number: 5, output_index: 0, item: {id: sh_1, type: shell_call, status: completed, call_id: call_1, action: {commands: [ls], max_output_length: 4096, timeout_ms: 1000}, environment: {type: container_reference, container_id: cntr_1}}}
    - event: response.output_item.added
      data: {type: response.output_item.added, sequence_number: 6, output_index: 1, item: {id: sho_1, type: shell_call_output, status: completed, call_id: call_1, max_output_length: 4096, output: []}}
    - event: response.shell_call_output_content.delta
      data: {type: response.shell_call_output_content.delta, sequence_number: 7, item_id: sho_1, output_index: 1, command_index: 0, delta: {stdout: "city.txt\n"}}
    - event: response.output_item.done
      data: {type: response.output_item.done, sequence_number: 8, output_index: 1, item: {id: sho_1, type: shell_call_output, status: completed, call_id: call_1, max_output_length: 4096, output: [{stdout: "city.txt\n", stderr: "", outcome: {type: exit, exit_code: 0}}]}}
    - event: response.output_item.added
      data: {type: response.output_item.added, sequence_number: 9, output_index: 2, item: {id: msg_1, type: message, role: assistant, status: in_progress, content: []}}
    - event: response.content_part.added
      data: {type: response.content_part.added, sequence_number: 10, item_id: msg_1, output_index: 2, content_index: 0, part: {type: output_text, text: "", annotations: []}}
    - event: response.output_text.delta
      data: {type: response.output_text.delta, sequence_number: 11, item_id: msg_1, output_index: 2, content_index: 0, delta: There is one file., logprobs: []}
    - event: response.output_text.done
      data: {type: response.output_text.done, sequence_number: 12, item_id: msg_1, output_index: 2, content_index: 0, text: There is one file., logprobs: []}
    - event: response.content_part.done
      data: {type: response.content_part.done, sequence_number: 13, item_id: msg_1, output_index: 2, content_index: 0, part: {type: output_text, text: There is one file., annotations: []}}
    - event: response.output_item.done
      data: {type: response.output_item.done, sequence_number: 14, output_index: 2, item: {id: msg_1, type: message, role: assistant, status: completed, content: [{type: output_text, text: There is one file., annotations: []}]}}
    - event: response.completed
      data: {type: response.completed, sequence_number: 15, response: {id: resp_1, object: response, created_at: 1767000000, model: m, parallel_tool_calls: true, tool_choice: auto, tools: [], status: completed, output: [{id: sh_1, type: shell_call, status: completed, call_id: call_1, action: {commands: [ls], max_output_length: 4096, timeout_ms: 1000}, environment: {type: container_reference, container_id: cntr_1}}, {id: sho_1, type: shell_call_output, status: completed, call_id: call_1, max_output_length: 4096, output: [{stdout: "city.txt\n", stderr: "", outcome: {type: exit, exit_code: 0}}]}, {id: msg_1, type: message, role: assistant, status: completed, content: [{type: output_text, text: There is one file., annotations: []}]}], usage: {input_tokens: 12, input_tokens_details: {cached_tokens: 0, cache_write_tokens: 0}, output_tokens: 5, output_tokens_details: {reasoning_tokens: 0}, total_tokens: 17}}}
expect:
  text: There is one file.
  ending: stop
  usage: {input_tokens: 12, output_tokens: 5}
