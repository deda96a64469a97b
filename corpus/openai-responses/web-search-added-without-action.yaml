format: 2
title: A web search is added without the action that its type requires
protocol: openai-responses
provider: OpenAI
provenance: reconstructed
sender: vendor
tags: [server-tools, off-spec]
sources: [https://github.com/64bit/async-openai/pull/550, https://github.com/vercel/ai/blob/ed857f50f112e23930b0c2dd8d532cc8bebbc911/packages/openai/src/responses/__fixtures__/openai-web-search-tool.1.chunks.txt]
description: >-
  OpenAI fills in the action only when the item is done. A client with strict types failed on the added event. The
  server runs the search, so the client has no call.
  The client has a function named web_search, so that an agent which takes the item for a call has something to run.
tools: [{name: web_search}]
wire:
  frames:
    - event: response.created
      data: {type: response.created, sequence_number: 0, response: {id: resp_1, object: response, created_at: 1767000000, model: m, parallel_tool_calls: true, tool_choice: auto, tools: [], status: in_progress, output: []}}
    # There is no action yet.
    - event: response.output_item.added
      data: {type: response.output_item.added, sequence_number: 1, output_index: 0, item: {id: ws_1, type: web_search_call, status: in_progress}}
    - event: response.web_search_call.searching
      data: {type: response.web_search_call.searching, sequence_number: 2, item_id: ws_1, output_index: 0}
    - event: response.web_search_call.completed
      data: {type: response.web_search_call.completed, sequence_number: 3, item_id: ws_1, output_index: 0}
    - event: response.output_item.done
      data: {type: response.output_item.done, sequence_number: 4, output_index: 0, item: {id: ws_1, type: web_search_call, status: completed, action: {type: search, query: weather in Paris}}}
    - event: response.output_item.added
      data: {type: response.output_item.added, sequence_number: 5, output_index: 1, item: {id: msg_1, type: message, role: assistant, status: in_progress, content: []}}
    - event: response.content_part.added
      data: {type: response.content_part.added, sequence_number: 6, item_id: msg_1, output_index: 1, content_index: 0, part: {type: output_text, text: "", annotations: []}}
    - event: response.output_text.delta
      data: {type: response.output_text.delta, sequence_number: 7, item_id: msg_1, output_index: 1, content_index: 0, delta: It is sunny., logprobs: []}
    - event: response.output_text.done
      data: {type: response.output_text.done, sequence_number: 8, item_id: msg_1, output_index: 1, content_index: 0, text: It is sunny., logprobs: []}
    - event: response.content_part.done
      data: {type: response.content_part.done, sequence_number: 9, item_id: msg_1, output_index: 1, content_index: 0, part: {type: output_text, text: It is sunny., annotations: []}}
    - event: response.output_item.done
      data: {type: response.output_item.done, sequence_number: 10, output_index: 1, item: {id: msg_1, type: message, role: assistant, status: completed, content: [{type: output_text, text: It is sunny., annotations: []}]}}
    - event: response.completed
      data: {type: response.completed, sequence_number: 11, response: {id: resp_1, object: response, created_at: 1767000000, model: m, parallel_tool_calls: true, tool_choice: auto, tools: [], status: completed, output: [{id: ws_1, type: web_search_call, status: completed, action: {type: search, query: weather in Paris}}, {id: msg_1, type: message, role: assistant, status: completed, content: [{type: output_text, text: It is sunny., annotations: []}]}], usage: {input_tokens: 12, input_tokens_details: {cached_tokens: 0, cache_write_tokens: 0}, output_tokens: 5, output_tokens_details: {reasoning_tokens: 0}, total_tokens: 17}}}
expect:
  text: It is sunny.
  ending: stop
  usage: {input_tokens: 12, output_tokens: 5}
