format: 2
title: A nested error event interrupts a call before its first argument byte
protocol: openai-responses
provenance: synthetic
sender: vendor
tags: [tool-arguments, errors, off-spec]
description: >-
  A function call has only been announced when an error event arrives in the form that OpenAI sends, with its details
  under error. Its empty arguments are not an empty object, and a client that takes them for one runs the tool with
  its defaults. An outage can come at any point of a response.
wire:
  frames:
    - event: response.created
      data: {type: response.created, sequence_number: 0, response: {id: resp_1, object: response, created_at: 1767000000, model: m, parallel_tool_calls: true, tool_choice: auto, tools: [], status: in_progress, output: []}}
    - event: response.output_item.added
      data: {type: response.output_item.added, sequence_number: 1, output_index: 0, item: {id: fc_1, type: function_call, status: in_progress, call_id: call_1, name: lookup, arguments: ""}}
    # The call is still open.
    - event: error
      data: {type: error, sequence_number: 2, error: {type: server_error, code: null, message: The server had an error while processing your request., param: null}}
expect:
  unfinished_calls:
    - {id: call_1, name: lookup}
  ending: error
  error: The server had an error while processing your request.
