format: 2
title: A message, a call and another message
protocol: openai-responses
provenance: synthetic
sender: vendor
tags: [tool-identity, content]
description: >-
  A model can go on writing after a call. The call's output_index is 1 although it is the first call, and text goes on
  after it. A client that stops reading text at the first call loses the rest.
non_streamed: true
wire:
  frames:
    - event: response.created
      data: {type: response.created, sequence_number: 0, response: {id: resp_1, object: response, created_at: 1767000000, model: m, parallel_tool_calls: true, tool_choice: auto, tools: [], status: in_progress, output: []}}
    - event: response.output_item.added
      data: {type: response.output_item.added, sequence_number: 1, output_index: 0, item: {id: msg_1, type: message, role: assistant, status: in_progress, content: []}}
    - event: response.content_part.added
      data: {type: response.content_part.added, sequence_number: 2, item_id: msg_1, output_index: 0, content_index: 0, part: {type: output_text, text: "", annotations: []}}
    - event: response.output_text.delta
      data: {type: response.output_text.delta, sequence_number: 3, item_id: msg_1, output_index: 0, content_index: 0, delta: "Let me look. ", logprobs: []}
    - event: response.output_text.done
      data: {type: response.output_text.done, sequence_number: 4, item_id: msg_1, output_index: 0, content_index: 0, text: "Let me look. ", logprobs: []}
    - event: response.content_part.done
      data: {type: response.content_part.done, sequence_number: 5, item_id: msg_1, output_index: 0, content_index: 0, part: {type: output_text, text: "Let me look. ", annotations: []}}
    - event: response.output_item.done
      data: {type: response.output_item.done, sequence_number: 6, output_index: 0, item: {id: msg_1, type: message, role: assistant, status: completed, content: [{type: output_text, text: "Let me look. ", annotations: []}]}}
    - event: response.output_item.added
      data: {type: response.output_item.added, sequence_number: 7, output_index: 1, item: {id: fc_1, type: function_call, status: in_progress, call_id: call_1, name: lookup, arguments: ""}}
    - event: response.function_call_arguments.delta
      data: {type: response.function_call_arguments.delta, sequence_number: 8, item_id: fc_1, output_index: 1, delta: '{"city":"Paris"}'}
    - event: response.function_call_arguments.done
      data: {type: response.function_call_arguments.done, sequence_number: 9, item_id: fc_1, output_index: 1, arguments: '{"city":"Paris"}'}
    - event: response.output_item.done
      data: {type: response.output_item.done, sequence_number: 10, output_index: 1, item: {id: fc_1, type: function_call, status: completed, call_id: call_1, name: lookup, arguments: '{"city":"Paris"}'}}
    # A second message, after the call.
    - event: response.output_item.added
      data: {type: response.output_item.added, sequence_number: 11, output_index: 2, item: {id: msg_2, type: message, role: assistant, status: in_progress, content: []}}
    - event: response.content_part.added
      data: {type: response.content_part.added, sequence_number: 12, item_id: msg_2, output_index: 2, content_index: 0, part: {type: output_text, text: "", annotations: []}}
    - event: response.output_text.delta
      data: {type: response.output_text.delta, sequence_number: 13, item_id: msg_2, output_index: 2, content_index: 0, delta: One moment., logprobs: []}
    - event: response.output_text.done
      data: {type: response.output_text.done, sequence_number: 14, item_id: msg_2, output_index: 2, content_index: 0, text: One moment., logprobs: []}
    - event: response.content_part.done
      data: {type: response.content_part.done, sequence_number: 15, item_id: msg_2, output_index: 2, content_index: 0, part: {type: output_text, text: One moment., annotations: []}}
    - event: response.output_item.done
      data: {type: response.output_item.done, sequence_number: 16, output_index: 2, item: {id: msg_2, type: message, role: assistant, status: completed, content: [{type: output_text, text: One moment., annotations: []}]}}
    - event: response.completed
      data: {type: response.completed, sequence_number: 17, response: {id: resp_1, object: response, created_at: 1767000000, model: m, parallel_tool_calls: true, tool_choice: auto, tools: [], status: completed, output: [{id: msg_1, type: message, role: assistant, status: completed, content: [{type: output_text, text: "Let me look. ", annotations: []}]}, {id: fc_1, type: function_call, status: completed, call_id: call_1, name: lookup, arguments: '{"city":"Paris"}'}, {id: msg_2, type: message, role: assistant, status: completed, content: [{type: output_text, text: One moment., annotations: []}]}], usage: {input_tokens: 12, input_tokens_details: {cached_tokens: 0, cache_write_tokens: 0}, output_tokens: 5, output_tokens_details: {reasoning_tokens: 0}, total_tokens: 17}}}
expect:
  text: Let me look. One moment.
  tool_calls:
    - {id: call_1, name: lookup, input: {city: Paris}}
  ending: tool_calls
  usage: {input_tokens: 12, output_tokens: 5}
tolerate:
  - name: separates-messages
    why: Two messages may be shown with a blank line between them.
    text: "Let me look. \n\nOne moment."
  - name: one-message-a-line
    why: A client may put each message on a line of its own.
    text: "Let me look. \nOne moment."
