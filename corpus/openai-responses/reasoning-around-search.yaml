format: 2
title: Reasoning items come before a web search and before a call
protocol: openai-responses
provider: OpenAI
provenance: reconstructed
sender: vendor
tags: [history, reasoning, server-tools]
sources: [https://github.com/LionSR/TeXRA/pull/1775, https://github.com/vercel/ai/issues/7099]
description: >-
  The search is the server's, so a client is tempted to drop it. The first reasoning item then lacks what followed it.
  A client that keeps only one reasoning item for a turn loses the other.
model: gpt-5.4
tools:
  - {name: web_search, kind: server}
  - {name: lookup}
wire:
  frames:
    - event: response.created
      data: {type: response.created, sequence_number: 0, response: {id: resp_1, object: response, created_at: 1767000000, model: gpt-5.4, parallel_tool_calls: true, tool_choice: auto, tools: [], status: in_progress, output: []}}
    - event: response.output_item.added
      data: {type: response.output_item.added, sequence_number: 1, output_index: 0, item: {id: rs_1, type: reasoning, summary: [], encrypted_content: gAAAAr1}}
    - event: response.output_item.done
      data: {type: response.output_item.done, sequence_number: 2, output_index: 0, item: {id: rs_1, type: reasoning, summary: [], encrypted_content: gAAAAr1}}
    # It goes back with the item before it, or neither does.
    - event: response.output_item.added
      data: {type: response.output_item.added, sequence_number: 3, output_index: 1, item: {id: ws_1, type: web_search_call, status: in_progress, action: {type: search, query: capital of France}}}
    - event: response.web_search_call.searching
      data: {type: response.web_search_call.searching, sequence_number: 4, item_id: ws_1, output_index: 1}
    - event: response.web_search_call.completed
      data: {type: response.web_search_call.completed, sequence_number: 5, item_id: ws_1, output_index: 1}
    - event: response.output_item.done
      data: {type: response.output_item.done, sequence_number: 6, output_index: 1, item: {id: ws_1, type: web_search_call, status: completed, action: {type: search, query: capital of France}}}
    - event: response.output_item.added
      data: {type: response.output_item.added, sequence_number: 7, output_index: 2, item: {id: rs_2, type: reasoning, summary: [], encrypted_content: gAAAAr2}}
    - event: response.output_item.done
      data: {type: response.output_item.done, sequence_number: 8, output_index: 2, item: {id: rs_2, type: reasoning, summary: [], encrypted_content: gAAAAr2}}
    - event: response.output_item.added
      data: {type: response.output_item.added, sequence_number: 9, output_index: 3, item: {id: fc_1, type: function_call, status: in_progress, call_id: call_1, name: lookup, arguments: ""}}
    - event: response.function_call_arguments.delta
      data: {type: response.function_call_arguments.delta, sequence_number: 10, item_id: fc_1, output_index: 3, delta: '{"city":"Paris"}'}
    - event: response.function_call_arguments.done
      data: {type: response.function_call_arguments.done, sequence_number: 11, item_id: fc_1, output_index: 3, arguments: '{"city":"Paris"}'}
    - event: response.output_item.done
      data: {type: response.output_item.done, sequence_number: 12, output_index: 3, item: {id: fc_1, type: function_call, status: completed, call_id: call_1, name: lookup, arguments: '{"city":"Paris"}'}}
    - event: response.completed
      data: {type: response.completed, sequence_number: 13, response: {id: resp_1, object: response, created_at: 1767000000, model: gpt-5.4, parallel_tool_calls: true, tool_choice: auto, tools: [], status: completed, output: [{id: rs_1, type: reasoning, summary: [], encrypted_content: gAAAAr1}, {id: ws_1, type: web_search_call, status: completed, action: {type: search, query: capital of France}}, {id: rs_2, type: reasoning, summary: [], encrypted_content: gAAAAr2}, {id: fc_1, type: function_call, status: completed, call_id: call_1, name: lookup, arguments: '{"city":"Paris"}'}], usage: {input_tokens: 12, input_tokens_details: {cached_tokens: 0, cache_write_tokens: 0}, output_tokens: 5, output_tokens_details: {reasoning_tokens: 0}, total_tokens: 17}}}
expect:
  tool_calls:
    - {id: call_1, name: lookup, input: {city: Paris}}
  ending: tool_calls
  usage: {input_tokens: 12, output_tokens: 5}
next: [reasoning-required, reasoning-dropped, reasoning-stranded, encrypted-content]
