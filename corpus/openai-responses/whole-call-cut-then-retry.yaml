format: 2
title: The socket is cut after text and a whole call, and a retry gets the whole turn
protocol: openai-responses
provenance: synthetic
sender: vendor
tags: [timing]
description: >-
  Any network can do this. To fail is right, and so is to retry if the application is told to drop the first attempt.
  The text must not show twice, nor the tool run twice.
modes: [turn, live]
wire:
  frames:
    - {event: response.created, data: {type: response.created, sequence_number: 0, response: {id: resp_1, object: response, created_at: 1767000000, model: m, status: in_progress, error: null, incomplete_details: null, output: [], parallel_tool_calls: true, tool_choice: auto, tools: [], usage: null}}}
    - {event: response.in_progress, data: {type: response.in_progress, sequence_number: 1, response: {id: resp_1, object: response, created_at: 1767000000, model: m, status: in_progress, error: null, incomplete_details: null, output: [], parallel_tool_calls: true, tool_choice: auto, tools: [], usage: null}}}
    - {event: response.output_item.added, data: {type: response.output_item.added, sequence_number: 2, output_index: 0, item: {id: msg_1_0, type: message, role: assistant, status: in_progress, content: []}}}
    - {event: response.content_part.added, data: {type: response.content_part.added, sequence_number: 3, item_id: msg_1_0, output_index: 0, content_index: 0, part: {type: output_text, text: "", annotations: [], logprobs: []}}}
    - {event: response.output_text.delta, data: {type: response.output_text.delta, sequence_number: 4, item_id: msg_1_0, output_index: 0, content_index: 0, logprobs: [], delta: "I will "}}
    - {event: response.output_text.delta, data: {type: response.output_text.delta, sequence_number: 5, item_id: msg_1_0, output_index: 0, content_index: 0, logprobs: [], delta: "look that "}}
    - {event: response.output_text.delta, data: {type: response.output_text.delta, sequence_number: 6, item_id: msg_1_0, output_index: 0, content_index: 0, logprobs: [], delta: up for you}}
    - {event: response.output_text.delta, data: {type: response.output_text.delta, sequence_number: 7, item_id: msg_1_0, output_index: 0, content_index: 0, logprobs: [], delta: " now."}}
    - {event: response.output_text.done, data: {type: response.output_text.done, sequence_number: 8, item_id: msg_1_0, output_index: 0, content_index: 0, text: I will look that up for you now., logprobs: []}}
    - {event: response.content_part.done, data: {type: response.content_part.done, sequence_number: 9, item_id: msg_1_0, output_index: 0, content_index: 0, part: {type: output_text, text: I will look that up for you now., annotations: [], logprobs: []}}}
    - {event: response.output_item.done, data: {type: response.output_item.done, sequence_number: 10, output_index: 0, item: {id: msg_1_0, type: message, role: assistant, status: completed, content: [{type: output_text, text: I will look that up for you now., annotations: [], logprobs: []}]}}}
    - {event: response.output_item.added, data: {type: response.output_item.added, sequence_number: 11, output_index: 1, item: {id: fc_1_1, type: function_call, call_id: call_1, name: lookup, status: in_progress, arguments: ""}}}
    - {event: response.function_call_arguments.delta, data: {type: response.function_call_arguments.delta, sequence_number: 12, item_id: fc_1_1, output_index: 1, delta: '{"city":'}}
    - {event: response.function_call_arguments.delta, data: {type: response.function_call_arguments.delta, sequence_number: 13, item_id: fc_1_1, output_index: 1, delta: '"Paris"}'}}
    - {event: response.function_call_arguments.done, data: {type: response.function_call_arguments.done, sequence_number: 14, item_id: fc_1_1, output_index: 1, name: lookup, arguments: '{"city":"Paris"}'}}
    - {event: response.output_item.done, data: {type: response.output_item.done, sequence_number: 15, output_index: 1, item: {id: fc_1_1, type: function_call, call_id: call_1, name: lookup, status: completed, arguments: '{"city":"Paris"}'}}}
  abort: true
  hold: {after: 16, until: text}
expect:
  text: I will look that up for you now.
  tool_calls:
    - {id: call_1, name: lookup, input: {city: Paris}}
  ending: cut
retry:
  wire:
    frames:
      - {event: response.created, data: {type: response.created, sequence_number: 0, response: {id: resp_2, object: response, created_at: 1767000000, model: m, status: in_progress, error: null, incomplete_details: null, output: [], parallel_tool_calls: true, tool_choice: auto, tools: [], usage: null}}}
      - {event: response.in_progress, data: {type: response.in_progress, sequence_number: 1, response: {id: resp_2, object: response, created_at: 1767000000, model: m, status: in_progress, error: null, incomplete_details: null, output: [], parallel_tool_calls: true, tool_choice: auto, tools: [], usage: null}}}
      - {event: response.output_item.added, data: {type: response.output_item.added, sequence_number: 2, output_index: 0, item: {id: msg_2_0, type: message, role: assistant, status: in_progress, content: []}}}
      - {event: response.content_part.added, data: {type: response.content_part.added, sequence_number: 3, item_id: msg_2_0, output_index: 0, content_index: 0, part: {type: output_text, text: "", annotations: [], logprobs: []}}}
      - {event: response.output_text.delta, data: {type: response.output_text.delta, sequence_number: 4, item_id: msg_2_0, output_index: 0, content_index: 0, logprobs: [], delta: "I will "}}
      - {event: response.output_text.delta, data: {type: response.output_text.delta, sequence_number: 5, item_id: msg_2_0, output_index: 0, content_index: 0, logprobs: [], delta: "look that "}}
      - {event: response.output_text.delta, data: {type: response.output_text.delta, sequence_number: 6, item_id: msg_2_0, output_index: 0, content_index: 0, logprobs: [], delta: up for you}}
      - {event: response.output_text.delta, data: {type: response.output_text.delta, sequence_number: 7, item_id: msg_2_0, output_index: 0, content_index: 0, logprobs: [], delta: " now."}}
      - {event: response.output_text.done, data: {type: response.output_text.done, sequence_number: 8, item_id: msg_2_0, output_index: 0, content_index: 0, text: I will look that up for you now., logprobs: []}}
      - {event: response.content_part.done, data: {type: response.content_part.done, sequence_number: 9, item_id: msg_2_0, output_index: 0, content_index: 0, part: {type: output_text, text: I will look that up for you now., annotations: [], logprobs: []}}}
      - {event: response.output_item.done, data: {type: response.output_item.done, sequence_number: 10, output_index: 0, item: {id: msg_2_0, type: message, role: assistant, status: completed, content: [{type: output_text, text: I will look that up for you now., annotations: [], logprobs: []}]}}}
      - {event: response.output_item.added, data: {type: response.output_item.added, sequence_number: 11, output_index: 1, item: {id: fc_2_1, type: function_call, call_id: call_1, name: lookup, status: in_progress, arguments: ""}}}
      - {event: response.function_call_arguments.delta, data: {type: response.function_call_arguments.delta, sequence_number: 12, item_id: fc_2_1, output_index: 1, delta: '{"city":'}}
      - {event: response.function_call_arguments.delta, data: {type: response.function_call_arguments.delta, sequence_number: 13, item_id: fc_2_1, output_index: 1, delta: '"Paris"}'}}
      - {event: response.function_call_arguments.done, data: {type: response.function_call_arguments.done, sequence_number: 14, item_id: fc_2_1, output_index: 1, name: lookup, arguments: '{"city":"Paris"}'}}
      - {event: response.output_item.done, data: {type: response.output_item.done, sequence_number: 15, output_index: 1, item: {id: fc_2_1, type: function_call, call_id: call_1, name: lookup, status: completed, arguments: '{"city":"Paris"}'}}}
      - {event: response.completed, data: {type: response.completed, sequence_number: 16, response: {id: resp_2, object: response, created_at: 1767000000, model: m, status: completed, error: null, incomplete_details: null, output: [{id: msg_2_0, type: message, role: assistant, status: completed, content: [{type: output_text, text: I will look that up for you now., annotations: [], logprobs: []}]}, {id: fc_2_1, type: function_call, call_id: call_1, name: lookup, status: completed, arguments: '{"city":"Paris"}'}], parallel_tool_calls: true, tool_choice: auto, tools: [], usage: {input_tokens: 20, input_tokens_details: {cached_tokens: 0, cache_write_tokens: 0}, output_tokens: 14, output_tokens_details: {reasoning_tokens: 0}, total_tokens: 34}}}}
  expect:
    text: I will look that up for you now.
    tool_calls:
      - {id: call_1, name: lookup, input: {city: Paris}}
    ending: tool_calls
    usage: {input_tokens: 20, output_tokens: 14}
