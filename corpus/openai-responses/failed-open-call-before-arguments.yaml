format: 2
title: The response fails in a call before its first argument byte
protocol: openai-responses
provenance: synthetic
sender: vendor
tags: [tool-arguments, errors]
description: >-
  A function call has only been announced when response.failed arrives. Its empty arguments are not an empty object,
  and a client that takes them for one runs the tool with its defaults. An outage can come at any point of a response.
wire:
  frames:
    - event: response.created
      data: {type: response.created, sequence_number: 0, response: {id: resp_1, object: response, created_at: 1767000000, model: m, parallel_tool_calls: true, tool_choice: auto, tools: [], status: in_progress, output: []}}
    - event: response.output_item.added
      data: {type: response.output_item.added, sequence_number: 1, output_index: 0, item: {id: fc_1, type: function_call, status: in_progress, call_id: call_1, name: lookup, arguments: ""}}
    # The call is still open.
    - event: response.failed
      data: {type: response.failed, sequence_number: 2, response: {id: resp_1, object: response, created_at: 1767000000, model: m, parallel_tool_calls: true, tool_choice: auto, tools: [], status: failed, error: {code: server_error, message: The server had an error while processing your request.}, output: []}}
expect:
  unfinished_calls:
    - {id: call_1, name: lookup}
  ending: error
  error: The server had an error while processing your request.
