format: 2
title: A generated image still has the status generating when it is done
protocol: openai-responses
provider: Azure
provenance: reconstructed
sender: compatible
tags: [server-tools]
sources: [https://github.com/vercel/ai/blob/ed857f50f112e23930b0c2dd8d532cc8bebbc911/packages/azure/src/__fixtures__/azure-image-generation-tool.1.chunks.txt]
description: >-
  The item has its result, and keeps this status in the final output too. A client that wants every item completed
  fails a whole response.
wire:
  frames:
    - event: response.created
      data: {type: response.created, sequence_number: 0, response: {id: resp_1, object: response, created_at: 1767000000, model: m, parallel_tool_calls: true, tool_choice: auto, tools: [], status: in_progress, output: []}}
    - event: response.output_item.added
      data: {type: response.output_item.added, sequence_number: 1, output_index: 0, item: {id: ig_1, type: image_generation_call, status: in_progress}}
    - event: response.image_generation_call.generating
      data: {type: response.image_generation_call.generating, sequence_number: 2, item_id: ig_1, output_index: 0}
    # Done, whatever the status says.
    - event: response.output_item.done
      data: {type: response.output_item.done, sequence_number: 3, output_index: 0, item: {id: ig_1, type: image_generation_call, status: generating, output_format: png, result: "iVBORw0KGgo="}}
    - event: response.output_item.added
      data: {type: response.output_item.added, sequence_number: 4, output_index: 1, item: {id: msg_1, type: message, role: assistant, status: in_progress, content: []}}
    - event: response.content_part.added
      data: {type: response.content_part.added, sequence_number: 5, item_id: msg_1, output_index: 1, content_index: 0, part: {type: output_text, text: "", annotations: []}}
    - event: response.output_text.delta
      data: {type: response.output_text.delta, sequence_number: 6, item_id: msg_1, output_index: 1, content_index: 0, delta: Here it is., logprobs: []}
    - event: response.output_text.done
      data: {type: response.output_text.done, sequence_number: 7, item_id: msg_1, output_index: 1, content_index: 0, text: Here it is., logprobs: []}
    - event: response.content_part.done
      data: {type: response.content_part.done, sequence_number: 8, item_id: msg_1, output_index: 1, content_index: 0, part: {type: output_text, text: Here it is., annotations: []}}
    - event: response.output_item.done
      data: {type: response.output_item.done, sequence_number: 9, output_index: 1, item: {id: msg_1, type: message, role: assistant, status: completed, content: [{type: output_text, text: Here it is., annotations: []}]}}
    - event: response.completed
      data: {type: response.completed, sequence_number: 10, response: {id: resp_1, object: response, created_at: 1767000000, model: m, parallel_tool_calls: true, tool_choice: auto, tools: [], status: completed, output: [{id: ig_1, type: image_generation_call, status: generating, output_format: png, result: "iVBORw0KGgo="}, {id: msg_1, type: message, role: assistant, status: completed, content: [{type: output_text, text: Here it is., annotations: []}]}], usage: {input_tokens: 12, input_tokens_details: {cached_tokens: 0, cache_write_tokens: 0}, output_tokens: 5, output_tokens_details: {reasoning_tokens: 0}, total_tokens: 17}}}
expect:
  text: Here it is.
  ending: stop
  usage: {input_tokens: 12, output_tokens: 5}
