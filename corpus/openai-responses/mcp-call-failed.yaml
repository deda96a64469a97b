format: 2
title: An MCP call fails, and the response goes on
protocol: openai-responses
provenance: synthetic
sender: vendor
tags: [server-tools, errors]
description: >-
  Any MCP server can be down, and OpenAI's reference has an event for it. The failure is the tool's, and the model
  answers in spite of it. A client that fails the turn on any event that ends in .failed loses the answer.
tools: [{name: lookup}]
wire:
  frames:
    - event: response.created
      data: {type: response.created, sequence_number: 0, response: {id: resp_1, object: response, created_at: 1767000000, model: m, parallel_tool_calls: true, tool_choice: auto, tools: [], status: in_progress, output: []}}
    - event: response.output_item.added
      data: {type: response.output_item.added, sequence_number: 1, output_index: 0, item: {id: mcp_1, type: mcp_call, status: in_progress, server_label: weather, name: lookup, arguments: ""}}
    - event: response.mcp_call_arguments.delta
      data: {type: response.mcp_call_arguments.delta, sequence_number: 2, item_id: mcp_1, output_index: 0, delta: '{"city":"Paris"}'}
    - event: response.mcp_call_arguments.done
      data: {type: response.mcp_call_arguments.done, sequence_number: 3, item_id: mcp_1, output_index: 0, arguments: '{"city":"Paris"}'}
    # This is not response.failed.
    - event: response.mcp_call.failed
      data: {type: response.mcp_call.failed, sequence_number: 4, item_id: mcp_1, output_index: 0}
    - event: response.output_item.done
      data: {type: response.output_item.done, sequence_number: 5, output_index: 0, item: {id: mcp_1, type: mcp_call, status: failed, server_label: weather, name: lookup, arguments: '{"city":"Paris"}', error: {type: http_error, code: 503, message: The weather server is down.}}}
    - event: response.output_item.added
      data: {type: response.output_item.added, sequence_number: 6, output_index: 1, item: {id: msg_1, type: message, role: assistant, status: in_progress, content: []}}
    - event: response.content_part.added
      data: {type: response.content_part.added, sequence_number: 7, item_id: msg_1, output_index: 1, content_index: 0, part: {type: output_text, text: "", annotations: []}}
    - event: response.output_text.delta
      data: {type: response.output_text.delta, sequence_number: 8, item_id: msg_1, output_index: 1, content_index: 0, delta: I could not check., logprobs: []}
    - event: response.output_text.done
      data: {type: response.output_text.done, sequence_number: 9, item_id: msg_1, output_index: 1, content_index: 0, text: I could not check., logprobs: []}
    - event: response.content_part.done
      data: {type: response.content_part.done, sequence_number: 10, item_id: msg_1, output_index: 1, content_index: 0, part: {type: output_text, text: I could not check., annotations: []}}
    - event: response.output_item.done
      data: {type: response.output_item.done, sequence_number: 11, output_index: 1, item: {id: msg_1, type: message, role: assistant, status: completed, content: [{type: output_text, text: I could not check., annotations: []}]}}
    - event: response.completed
      data: {type: response.completed, sequence_number: 12, response: {id: resp_1, object: response, created_at: 1767000000, model: m, parallel_tool_calls: true, tool_choice: auto, tools: [], status: completed, output: [{id: mcp_1, type: mcp_call, status: failed, server_label: weather, name: lookup, arguments: '{"city":"Paris"}', error: {type: http_error, code: 503, message: The weather server is down.}}, {id: msg_1, type: message, role: assistant, status: completed, content: [{type: output_text, text: I could not check., annotations: []}]}], usage: {input_tokens: 12, input_tokens_details: {cached_tokens: 0, cache_write_tokens: 0}, output_tokens: 5, output_tokens_details: {reasoning_tokens: 0}, total_tokens: 17}}}
expect:
  text: I could not check.
  ending: stop
  usage: {input_tokens: 12, output_tokens: 5}
