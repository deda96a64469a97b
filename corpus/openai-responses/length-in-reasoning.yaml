format: 2
title: The token limit is reached before any message
protocol: openai-responses
provenance: reconstructed
sender: vendor
tags: [truncation, endings, reasoning]
sources: [https://github.com/BerriAI/litellm/pull/37710]
description: >-
  Reasoning used up the budget, so the output has no message. A client that takes an answer with no text for a normal
  empty one hides the limit.
non_streamed: true
wire:
  frames:
    - event: response.created
      data: {type: response.created, sequence_number: 0, response: {id: resp_1, object: response, created_at: 1767000000, model: m, parallel_tool_calls: true, tool_choice: auto, tools: [], status: in_progress, output: []}}
    - event: response.output_item.added
      data: {type: response.output_item.added, sequence_number: 1, output_index: 0, item: {id: rs_1, type: reasoning, summary: []}}
    - event: response.output_item.done
      data: {type: response.output_item.done, sequence_number: 2, output_index: 0, item: {id: rs_1, type: reasoning, summary: []}}
    # The only item is reasoning.
    - event: response.incomplete
      data: {type: response.incomplete, sequence_number: 3, response: {id: resp_1, object: response, created_at: 1767000000, model: m, parallel_tool_calls: true, tool_choice: auto, tools: [], status: incomplete, incomplete_details: {reason: max_output_tokens}, output: [{id: rs_1, type: reasoning, summary: []}], usage: {input_tokens: 12, input_tokens_details: {cached_tokens: 0, cache_write_tokens: 0}, output_tokens: 5, output_tokens_details: {reasoning_tokens: 0}, total_tokens: 17}}}
expect:
  ending: length
  usage: {input_tokens: 12, output_tokens: 5}
