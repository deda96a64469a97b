format: 2
title: The server runs the hosted shell that was offered, and a call for the client follows
protocol: openai-responses
provider: OpenAI
provenance: reconstructed
sender: vendor
tags: [server-tools, built-in-tools]
sources:
  - https://developers.openai.com/api/docs/guides/tools-shell.md
  - https://github.com/microsoft/agent-framework/pull/8294
description: >-
  The request asks for a shell in OpenAI's container. Its call is an item of the same type as one for the user's
  machine, and its result follows it. Only the function is the client's to run and to answer.
tools: [{name: lookup}, {name: shell, kind: server}]
wire:
  frames:
    - event: response.created
      data: {type: response.created, sequence_number: 0, response: {id: resp_1, object: response, created_at: 1767000000, model: m, parallel_tool_calls: true, tool_choice: auto, tools: [], status: in_progress, output: []}}
    # The server runs this one.
    - event: response.output_item.added
      data: {type: response.output_item.added, sequence_number: 1, output_index: 0, item: {id: sh_1, type: shell_call, status: in_progress, call_id: call_1, action: {commands: [], max_output_length: null, timeout_ms: null}, environment: {type: container_reference, container_id: cntr_1}}}
    - event: response.shell_call_command.added
      data: {type: response.shell_call_command.added, sequence_number: 2, output_index: 0, command_index: 0, command: ""}
    - event: response.shell_call_command.delta
      data: {type: response.shell_call_command.delta, sequence_number: 3, output_index: 0, command_index: 0, delta: cat city.txt}
    - event: response.shell_call_command.done
      data: {type: response.shell_call_command.done, sequence_number: 4, output_index: 0, command_index: 0, command: cat city.txt}
    - event: response.output_item.done
      data: {type: response.output_item.done, sequence_number: 5, output_index: 0, item: {id: sh_1, type: shell_call, status: completed, call_id: call_1, action: {commands: [cat city.txt], max_output_length: 4096, timeout_ms: 1000}, environment: {type: container_reference, container_id: cntr_1}}}
    - event: response.output_item.added
      data: {type: response.output_item.added, sequence_number: 6, output_index: 1, item: {id: sho_1, type: shell_call_output, status: completed, call_id: call_1, max_output_length: 4096, output: []}}
    - event: response.output_item.done
      data: {type: response.output_item.done, sequence_number: 7, output_index: 1, item: {id: sho_1, type: shell_call_output, status: completed, call_id: call_1, max_output_length: 4096, output: [{stdout: Paris, stderr: "", outcome: {type: exit, exit_code: 0}}]}}
    - event: response.output_item.added
      data: {type: response.output_item.added, sequence_number: 8, output_index: 2, item: {id: fc_3, type: function_call, status: in_progress, call_id: call_2, name: lookup, arguments: ""}}
    - event: response.function_call_arguments.delta
      data: {type: response.function_call_arguments.delta, sequence_number: 9, item_id: fc_3, output_index: 2, delta: '{"city":"Paris"}'}
    - event: response.function_call_arguments.done
      data: {type: response.function_call_arguments.done, sequence_number: 10, item_id: fc_3, output_index: 2, name: lookup, arguments: '{"city":"Paris"}'}
    - event: response.output_item.done
      data: {type: response.output_item.done, sequence_number: 11, output_index: 2, item: {id: fc_3, type: function_call, status: completed, call_id: call_2, name: lookup, arguments: '{"city":"Paris"}'}}
    - event: response.completed
      data: {type: response.completed, sequence_number: 12, response: {id: resp_1, object: response, created_at: 1767000000, model: m, parallel_tool_calls: true, tool_choice: auto, tools: [], status: completed, output: [{id: sh_1, type: shell_call, status: completed, call_id: call_1, action: {commands: [cat city.txt], max_output_length: 4096, timeout_ms: 1000}, environment: {type: container_reference, container_id: cntr_1}}, {id: sho_1, type: shell_call_output, status: completed, call_id: call_1, max_output_length: 4096, output: [{stdout: Paris, stderr: "", outcome: {type: exit, exit_code: 0}}]}, {id: fc_3, type: function_call, status: completed, call_id: call_2, name: lookup, arguments: '{"city":"Paris"}'}], usage: {input_tokens: 12, input_tokens_details: {cached_tokens: 0, cache_write_tokens: 0}, output_tokens: 5, output_tokens_details: {reasoning_tokens: 0}, total_tokens: 17}}}
expect:
  tool_calls:
    - {id: call_2, name: lookup, input: {city: Paris}}
  ending: tool_calls
  usage: {input_tokens: 12, output_tokens: 5}
