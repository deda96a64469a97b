format: 2
title: The server calls an MCP tool that has the name of a client's function
protocol: openai-responses
provenance: synthetic
sender: vendor
tags: [server-tools]
description: >-
  This is an ordinary turn with OpenAI's MCP tool. The item has a name and streamed arguments, like a function call,
  and its result is in it already. A client that runs whatever has arguments does the work a second time.
tools: [{name: lookup}]
wire:
  frames:
    - event: response.created
      data: {type: response.created, sequence_number: 0, response: {id: resp_1, object: response, created_at: 1767000000, model: m, parallel_tool_calls: true, tool_choice: auto, tools: [], status: in_progress, output: []}}
    # The server runs this one.
    - event: response.output_item.added
      data: {type: response.output_item.added, sequence_number: 1, output_index: 0, item: {id: mcp_1, type: mcp_call, status: in_progress, server_label: weather, name: lookup, arguments: ""}}
    - event: response.mcp_call_arguments.delta
      data: {type: response.mcp_call_arguments.delta, sequence_number: 2, item_id: mcp_1, output_index: 0, delta: '{"city":"Paris"}'}
    - event: response.mcp_call_arguments.done
      data: {type: response.mcp_call_arguments.done, sequence_number: 3, item_id: mcp_1, output_index: 0, arguments: '{"city":"Paris"}'}
    - event: response.mcp_call.completed
      data: {type: response.mcp_call.completed, sequence_number: 4, item_id: mcp_1, output_index: 0}
    - event: response.output_item.done
      data: {type: response.output_item.done, sequence_number: 5, output_index: 0, item: {id: mcp_1, type: mcp_call, status: completed, server_label: weather, name: lookup, arguments: '{"city":"Paris"}', output: Sunny}}
    - event: response.output_item.added
      data: {type: response.output_item.added, sequence_number: 6, output_index: 1, item: {id: msg_1, type: message, role: assistant, status: in_progress, content: []}}
    - event: response.content_part.added
      data: {type: response.content_part.added, sequence_number: 7, item_id: msg_1, output_index: 1, content_index: 0, part: {type: output_text, text: "", annotations: []}}
    - event: response.output_text.delta
      data: {type: response.output_text.delta, sequence_number: 8, item_id: msg_1, output_index: 1, content_index: 0, delta: It is sunny., logprobs: []}
    - event: response.output_text.done
      data: {type: response.output_text.done, sequence_number: 9, item_id: msg_1, output_index: 1, content_index: 0, text: It is sunny., logprobs: []}
    - event: response.content_part.done
      data: {type: response.content_part.done, sequence_number: 10, item_id: msg_1, output_index: 1, content_index: 0, part: {type: output_text, text: It is sunny., annotations: []}}
    - event: response.output_item.done
      data: {type: response.output_item.done, sequence_number: 11, output_index: 1, item: {id: msg_1, type: message, role: assistant, status: completed, content: [{type: output_text, text: It is sunny., annotations: []}]}}
    - event: response.completed
      data: {type: response.completed, sequence_number: 12, response: {id: resp_1, object: response, created_at: 1767000000, model: m, parallel_tool_calls: true, tool_choice: auto, tools: [], status: completed, output: [{id: mcp_1, type: mcp_call, status: completed, server_label: weather, name: lookup, arguments: '{"city":"Paris"}', output: Sunny}, {id: msg_1, type: message, role: assistant, status: completed, content: [{type: output_text, text: It is sunny., annotations: []}]}], usage: {input_tokens: 12, input_tokens_details: {cached_tokens: 0, cache_write_tokens: 0}, output_tokens: 5, output_tokens_details: {reasoning_tokens: 0}, total_tokens: 17}}}
expect:
  text: It is sunny.
  ending: stop
  usage: {input_tokens: 12, output_tokens: 5}
