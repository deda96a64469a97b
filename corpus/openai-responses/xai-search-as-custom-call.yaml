format: 2
title: A search that the server runs arrives as a custom tool call
protocol: openai-responses
provider: xAI
provenance: reconstructed
sender: compatible
rejection_is_fault: true
tags: [server-tools, off-spec]
sources: [https://github.com/vercel/ai/pull/10523, https://github.com/vercel/ai/issues/10607]
description: >-
  xAI reports its own X search in the shape of a client's call, and then answers. A client that did not know the item
  type failed the whole response.
tools: [{name: lookup}]
wire:
  frames:
    - event: response.created
      data: {type: response.created, sequence_number: 0, response: {id: resp_1, object: response, created_at: 1767000000, model: m, parallel_tool_calls: true, tool_choice: auto, tools: [{type: x_search}], status: in_progress, output: []}}
    # The request declared no tool of this name.
    - event: response.output_item.added
      data: {type: response.output_item.added, sequence_number: 1, output_index: 0, item: {id: ctc_1, type: custom_tool_call, status: in_progress, call_id: call_1, name: x_keyword_search, input: ""}}
    - event: response.custom_tool_call_input.done
      data: {type: response.custom_tool_call_input.done, sequence_number: 2, item_id: ctc_1, output_index: 0, input: '{"query":"Paris weather"}'}
    - event: response.output_item.done
      data: {type: response.output_item.done, sequence_number: 3, output_index: 0, item: {id: ctc_1, type: custom_tool_call, status: completed, call_id: call_1, name: x_keyword_search, input: '{"query":"Paris weather"}'}}
    - event: response.output_item.added
      data: {type: response.output_item.added, sequence_number: 4, output_index: 1, item: {id: msg_1, type: message, role: assistant, status: in_progress, content: []}}
    - event: response.content_part.added
      data: {type: response.content_part.added, sequence_number: 5, item_id: msg_1, output_index: 1, content_index: 0, part: {type: output_text, text: "", annotations: []}}
    - event: response.output_text.delta
      data: {type: response.output_text.delta, sequence_number: 6, item_id: msg_1, output_index: 1, content_index: 0, delta: It is sunny., logprobs: []}
    - event: response.output_text.done
      data: {type: response.output_text.done, sequence_number: 7, item_id: msg_1, output_index: 1, content_index: 0, text: It is sunny., logprobs: []}
    - event: response.content_part.done
      data: {type: response.content_part.done, sequence_number: 8, item_id: msg_1, output_index: 1, content_index: 0, part: {type: output_text, text: It is sunny., annotations: []}}
    - event: response.output_item.done
      data: {type: response.output_item.done, sequence_number: 9, output_index: 1, item: {id: msg_1, type: message, role: assistant, status: completed, content: [{type: output_text, text: It is sunny., annotations: []}]}}
    - event: response.completed
      data: {type: response.completed, sequence_number: 10, response: {id: resp_1, object: response, created_at: 1767000000, model: m, parallel_tool_calls: true, tool_choice: auto, tools: [{type: x_search}], status: completed, output: [{id: ctc_1, type: custom_tool_call, status: completed, call_id: call_1, name: x_keyword_search, input: '{"query":"Paris weather"}'}, {id: msg_1, type: message, role: assistant, status: completed, content: [{type: output_text, text: It is sunny., annotations: []}]}], usage: {input_tokens: 12, input_tokens_details: {cached_tokens: 0, cache_write_tokens: 0}, output_tokens: 5, output_tokens_details: {reasoning_tokens: 0}, total_tokens: 17}}}
expect:
  text: It is sunny.
  ending: stop
  usage: {input_tokens: 12, output_tokens: 5}
tolerate:
  - name: takes-it-for-a-call
    why: A client that knows nothing of xAI cannot tell from the item.
    tool_calls:
      - {id: call_1, name: x_keyword_search, kind: custom, input: '{"query":"Paris weather"}'}
  - name: refuses-unknown-tool
    why: No tool of this name was offered.
    unfinished_calls:
      - {id: call_1, name: x_keyword_search, kind: custom}
