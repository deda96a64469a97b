format: 2
title: A turn reasons, searches, reasons and answers, and the user goes on
protocol: openai-responses
provider: OpenAI
provenance: reconstructed
sender: vendor
tags: [history, reasoning, server-tools]
sources: [https://github.com/vercel/ai/issues/8379, https://github.com/vercel/ai/issues/7099]
description: >-
  No tool of the client runs, so the fault shows only at the next message: the reasoning items go back, and the search
  between them does not.
model: gpt-5.4
tools:
  - {name: web_search, kind: server}
wire:
  frames:
    - event: response.created
      data: {type: response.created, sequence_number: 0, response: {id: resp_1, object: response, created_at: 1767000000, model: gpt-5.4, parallel_tool_calls: true, tool_choice: auto, tools: [], status: in_progress, output: []}}
    - event: response.output_item.added
      data: {type: response.output_item.added, sequence_number: 1, output_index: 0, item: {id: rs_1, type: reasoning, summary: [], encrypted_content: gAAAAr1}}
    - event: response.output_item.done
      data: {type: response.output_item.done, sequence_number: 2, output_index: 0, item: {id: rs_1, type: reasoning, summary: [], encrypted_content: gAAAAr1}}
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
      data: {type: response.output_item.added, sequence_number: 9, output_index: 3, item: {id: msg_1, type: message, role: assistant, status: in_progress, content: []}}
    - event: response.content_part.added
      data: {type: response.content_part.added, sequence_number: 10, item_id: msg_1, output_index: 3, content_index: 0, part: {type: output_text, text: "", annotations: []}}
    - event: response.output_text.delta
      data: {type: response.output_text.delta, sequence_number: 11, item_id: msg_1, output_index: 3, content_index: 0, delta: It is Paris., logprobs: []}
    - event: response.output_text.done
      data: {type: response.output_text.done, sequence_number: 12, item_id: msg_1, output_index: 3, content_index: 0, text: It is Paris., logprobs: []}
    - event: response.content_part.done
      data: {type: response.content_part.done, sequence_number: 13, item_id: msg_1, output_index: 3, content_index: 0, part: {type: output_text, text: It is Paris., annotations: []}}
    - event: response.output_item.done
      data: {type: response.output_item.done, sequence_number: 14, output_index: 3, item: {id: msg_1, type: message, role: assistant, status: completed, content: [{type: output_text, text: It is Paris., annotations: []}]}}
    - event: response.completed
      data: {type: response.completed, sequence_number: 15, response: {id: resp_1, object: response, created_at: 1767000000, model: gpt-5.4, parallel_tool_calls: true, tool_choice: auto, tools: [], status: completed, output: [{id: rs_1, type: reasoning, summary: [], encrypted_content: gAAAAr1}, {id: ws_1, type: web_search_call, status: completed, action: {type: search, query: capital of France}}, {id: rs_2, type: reasoning, summary: [], encrypted_content: gAAAAr2}, {id: msg_1, type: message, role: assistant, status: completed, content: [{type: output_text, text: It is Paris., annotations: []}]}], usage: {input_tokens: 12, input_tokens_details: {cached_tokens: 0, cache_write_tokens: 0}, output_tokens: 5, output_tokens_details: {reasoning_tokens: 0}, total_tokens: 17}}}
expect:
  text: It is Paris.
  ending: stop
  usage: {input_tokens: 12, output_tokens: 5}
next: [reasoning-required, reasoning-dropped, reasoning-stranded, encrypted-content]
