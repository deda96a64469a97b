format: 2
title: A citation arrives between two deltas
protocol: openai-responses
provider: OpenAI
provenance: reconstructed
sender: vendor
tags: [content]
sources: [https://github.com/vercel/ai/blob/ed857f50f112e23930b0c2dd8d532cc8bebbc911/packages/openai/src/responses/__fixtures__/openai-web-search-tool.1.chunks.txt]
description: >-
  The event's name begins like those of the text, and it has no text in it. A client that takes every output_text
  event for one with a delta fails.
wire:
  frames:
    - event: response.created
      data: {type: response.created, sequence_number: 0, response: {id: resp_1, object: response, created_at: 1767000000, model: m, parallel_tool_calls: true, tool_choice: auto, tools: [], status: in_progress, output: []}}
    - event: response.output_item.added
      data: {type: response.output_item.added, sequence_number: 1, output_index: 0, item: {id: msg_1, type: message, role: assistant, status: in_progress, content: []}}
    - event: response.content_part.added
      data: {type: response.content_part.added, sequence_number: 2, item_id: msg_1, output_index: 0, content_index: 0, part: {type: output_text, text: "", annotations: []}}
    - event: response.output_text.delta
      data: {type: response.output_text.delta, sequence_number: 3, item_id: msg_1, output_index: 0, content_index: 0, delta: It is sunny., logprobs: []}
    # This has neither a delta nor a text.
    - event: response.output_text.annotation.added
      data: {type: response.output_text.annotation.added, sequence_number: 4, item_id: msg_1, output_index: 0, content_index: 0, annotation_index: 0, annotation: {type: url_citation, start_index: 0, end_index: 12, title: Forecast, url: "https://example.com/paris"}}
    - event: response.output_text.delta
      data: {type: response.output_text.delta, sequence_number: 5, item_id: msg_1, output_index: 0, content_index: 0, delta: " Enjoy!", logprobs: []}
    - event: response.output_text.done
      data: {type: response.output_text.done, sequence_number: 6, item_id: msg_1, output_index: 0, content_index: 0, text: "It is sunny. Enjoy!", logprobs: []}
    - event: response.content_part.done
      data: {type: response.content_part.done, sequence_number: 7, item_id: msg_1, output_index: 0, content_index: 0, part: {type: output_text, text: "It is sunny. Enjoy!", annotations: [{type: url_citation, start_index: 0, end_index: 12, title: Forecast, url: "https://example.com/paris"}]}}
    - event: response.output_item.done
      data: {type: response.output_item.done, sequence_number: 8, output_index: 0, item: {id: msg_1, type: message, role: assistant, status: completed, content: [{type: output_text, text: "It is sunny. Enjoy!", annotations: [{type: url_citation, start_index: 0, end_index: 12, title: Forecast, url: "https://example.com/paris"}]}]}}
    - event: response.completed
      data: {type: response.completed, sequence_number: 9, response: {id: resp_1, object: response, created_at: 1767000000, model: m, parallel_tool_calls: true, tool_choice: auto, tools: [], status: completed, output: [{id: msg_1, type: message, role: assistant, status: completed, content: [{type: output_text, text: "It is sunny. Enjoy!", annotations: [{type: url_citation, start_index: 0, end_index: 12, title: Forecast, url: "https://example.com/paris"}]}]}], usage: {input_tokens: 12, input_tokens_details: {cached_tokens: 0, cache_write_tokens: 0}, output_tokens: 5, output_tokens_details: {reasoning_tokens: 0}, total_tokens: 17}}}
expect:
  text: "It is sunny. Enjoy!"
  ending: stop
  usage: {input_tokens: 12, output_tokens: 5}
