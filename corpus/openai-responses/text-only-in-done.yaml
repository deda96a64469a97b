format: 2
title: A short answer has no deltas
protocol: openai-responses
provenance: reconstructed
sender: guarded
tags: [content]
sources: [https://github.com/pipecat-ai/pipecat/pull/5309, https://github.com/Wei-Shaw/sub2api/pull/6925]
description: >-
  OpenAI's WebSocket mode can send a short text whole in its done event. A voice agent that read only deltas went
  silent. A gateway mended the same fault for SSE, where no report names a server.
wire:
  frames:
    - event: response.created
      data: {type: response.created, sequence_number: 0, response: {id: resp_1, object: response, created_at: 1767000000, model: m, parallel_tool_calls: true, tool_choice: auto, tools: [], status: in_progress, output: []}}
    - event: response.output_item.added
      data: {type: response.output_item.added, sequence_number: 1, output_index: 0, item: {id: msg_1, type: message, role: assistant, status: in_progress, content: []}}
    - event: response.content_part.added
      data: {type: response.content_part.added, sequence_number: 2, item_id: msg_1, output_index: 0, content_index: 0, part: {type: output_text, text: "", annotations: []}}
    # No delta came before this.
    - event: response.output_text.done
      data: {type: response.output_text.done, sequence_number: 3, item_id: msg_1, output_index: 0, content_index: 0, text: Hello, logprobs: []}
    - event: response.completed
      data: {type: response.completed, sequence_number: 4, response: {id: resp_1, object: response, created_at: 1767000000, model: m, parallel_tool_calls: true, tool_choice: auto, tools: [], status: completed, output: [{id: msg_1, type: message, role: assistant, status: completed, content: [{type: output_text, text: Hello, annotations: []}]}], usage: {input_tokens: 12, input_tokens_details: {cached_tokens: 0, cache_write_tokens: 0}, output_tokens: 5, output_tokens_details: {reasoning_tokens: 0}, total_tokens: 17}}}
expect:
  text: Hello
  ending: stop
  usage: {input_tokens: 12, output_tokens: 5}
