format: 2
title: A refusal streams in events of its own
protocol: openai-responses
provider: OpenAI
provenance: reconstructed
sender: vendor
tags: [content]
sources: [https://github.com/google/adk-go/issues/1466, https://github.com/google/adk-go/pull/1467]
description: >-
  The response completes normally with no output_text at all. A client that knew only text events dropped the refusal,
  and the user saw nothing.
non_streamed: true
wire:
  frames:
    - event: response.created
      data: {type: response.created, sequence_number: 0, response: {id: resp_1, object: response, created_at: 1767000000, model: m, parallel_tool_calls: true, tool_choice: auto, tools: [], status: in_progress, output: []}}
    - event: response.output_item.added
      data: {type: response.output_item.added, sequence_number: 1, output_index: 0, item: {id: msg_1, type: message, role: assistant, status: in_progress, content: []}}
    - event: response.content_part.added
      data: {type: response.content_part.added, sequence_number: 2, item_id: msg_1, output_index: 0, content_index: 0, part: {type: refusal, refusal: ""}}
    # Not an output_text delta.
    - event: response.refusal.delta
      data: {type: response.refusal.delta, sequence_number: 3, item_id: msg_1, output_index: 0, content_index: 0, delta: I cannot help with that.}
    - event: response.refusal.done
      data: {type: response.refusal.done, sequence_number: 4, item_id: msg_1, output_index: 0, content_index: 0, refusal: I cannot help with that.}
    - event: response.content_part.done
      data: {type: response.content_part.done, sequence_number: 5, item_id: msg_1, output_index: 0, content_index: 0, part: {type: refusal, refusal: I cannot help with that.}}
    - event: response.output_item.done
      data: {type: response.output_item.done, sequence_number: 6, output_index: 0, item: {id: msg_1, type: message, role: assistant, status: completed, content: [{type: refusal, refusal: I cannot help with that.}]}}
    - event: response.completed
      data: {type: response.completed, sequence_number: 7, response: {id: resp_1, object: response, created_at: 1767000000, model: m, parallel_tool_calls: true, tool_choice: auto, tools: [], status: completed, output: [{id: msg_1, type: message, role: assistant, status: completed, content: [{type: refusal, refusal: I cannot help with that.}]}], usage: {input_tokens: 12, input_tokens_details: {cached_tokens: 0, cache_write_tokens: 0}, output_tokens: 5, output_tokens_details: {reasoning_tokens: 0}, total_tokens: 17}}}
expect:
  text: I cannot help with that.
  ending: stop
  usage: {input_tokens: 12, output_tokens: 5}
tolerate:
  - name: refusal-as-filter
    why: A refusal may be reported as filtered content.
    ending: content_filter
  - name: refusal-as-filter-alone
    why: The finish reason shows the refusal, without its words.
    text: ""
    ending: content_filter
  - name: refusal-as-error
    why: A refusal may be raised.
    ending: error
