format: 2
title: A citation points into a function call's arguments
protocol: openai-responses
provenance: synthetic
sender: vendor
tags: [tool-arguments, server-tools]
description: >-
  OpenAI's SDK for Node notes that, with web search on, the model can cite a page in an argument, and the annotation's
  item is then no message. Before 7.68.0, that SDK threw on it.
wire:
  frames:
    - event: response.created
      data: {type: response.created, sequence_number: 0, response: {id: resp_1, object: response, created_at: 1767000000, model: m, parallel_tool_calls: true, tool_choice: auto, tools: [], status: in_progress, output: []}}
    - event: response.output_item.added
      data: {type: response.output_item.added, sequence_number: 1, output_index: 0, item: {id: fc_1, type: function_call, status: in_progress, call_id: call_1, name: lookup, arguments: ""}}
    - event: response.function_call_arguments.delta
      data: {type: response.function_call_arguments.delta, sequence_number: 2, item_id: fc_1, output_index: 0, delta: '{"city":"Paris'}
    # An output_text event, for an item that has no content.
    - event: response.output_text.annotation.added
      data: {type: response.output_text.annotation.added, sequence_number: 3, item_id: fc_1, output_index: 0, content_index: 0, annotation_index: 0, annotation: {type: url_citation, start_index: 9, end_index: 14, title: Capitals, url: "https://example.com/capitals"}}
    - event: response.function_call_arguments.delta
      data: {type: response.function_call_arguments.delta, sequence_number: 4, item_id: fc_1, output_index: 0, delta: '"}'}
    - event: response.function_call_arguments.done
      data: {type: response.function_call_arguments.done, sequence_number: 5, item_id: fc_1, output_index: 0, arguments: '{"city":"Paris"}'}
    - event: response.output_item.done
      data: {type: response.output_item.done, sequence_number: 6, output_index: 0, item: {id: fc_1, type: function_call, status: completed, call_id: call_1, name: lookup, arguments: '{"city":"Paris"}'}}
    - event: response.completed
      data: {type: response.completed, sequence_number: 7, response: {id: resp_1, object: response, created_at: 1767000000, model: m, parallel_tool_calls: true, tool_choice: auto, tools: [], status: completed, output: [{id: fc_1, type: function_call, status: completed, call_id: call_1, name: lookup, arguments: '{"city":"Paris"}'}]}}
expect:
  tool_calls:
    - {id: call_1, name: lookup, input: {city: Paris}}
  ending: tool_calls
