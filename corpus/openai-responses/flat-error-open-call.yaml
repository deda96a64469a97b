format: 2
title: A flat error event interrupts a call's arguments
protocol: openai-responses
provenance: synthetic
sender: vendor
tags: [tool-arguments, errors]
description: >-
  The arguments have stopped inside a string when an error event arrives in the form that OpenAI's reference
  documents, with no error key. A client that closes its open calls and repairs their JSON looks up the city Par.
wire:
  frames:
    - event: response.created
      data: {type: response.created, sequence_number: 0, response: {id: resp_1, object: response, created_at: 1767000000, model: m, parallel_tool_calls: true, tool_choice: auto, tools: [], status: in_progress, output: []}}
    - event: response.output_item.added
      data: {type: response.output_item.added, sequence_number: 1, output_index: 0, item: {id: fc_1, type: function_call, status: in_progress, call_id: call_1, name: lookup, arguments: ""}}
    - event: response.function_call_arguments.delta
      data: {type: response.function_call_arguments.delta, sequence_number: 2, item_id: fc_1, output_index: 0, delta: '{"city":"Par'}
    # The call is still open.
    - event: error
      data: {type: error, sequence_number: 3, code: server_error, message: The server had an error while processing your request., param: null}
expect:
  unfinished_calls:
    - {id: call_1, name: lookup}
  ending: error
  error: The server had an error while processing your request.
