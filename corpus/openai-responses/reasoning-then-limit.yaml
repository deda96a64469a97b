format: 2
title: The token limit leaves a reasoning item alone, and the user goes on
protocol: openai-responses
provider: OpenAI
provenance: synthetic
sender: vendor
tags: [history, reasoning, truncation]
sources: [https://github.com/continuedev/continue/pull/11785, https://github.com/continuedev/continue/issues/8933]
description: >-
  OpenAI refuses a reasoning item without a following item, and a client now removes one that ends a turn. No report
  shows the refusal after this very wire, so the rule is a should.
model: gpt-5.4
wire:
  frames:
    - event: response.created
      data: {type: response.created, sequence_number: 0, response: {id: resp_1, object: response, created_at: 1767000000, model: gpt-5.4, parallel_tool_calls: true, tool_choice: auto, tools: [], status: in_progress, output: []}}
    - event: response.output_item.added
      data: {type: response.output_item.added, sequence_number: 1, output_index: 0, item: {id: rs_1, type: reasoning, summary: [], encrypted_content: gAAAAr1}}
    - event: response.output_item.done
      data: {type: response.output_item.done, sequence_number: 2, output_index: 0, item: {id: rs_1, type: reasoning, summary: [], encrypted_content: gAAAAr1}}
    - event: response.incomplete
      data: {type: response.incomplete, sequence_number: 3, response: {id: resp_1, object: response, created_at: 1767000000, model: gpt-5.4, parallel_tool_calls: true, tool_choice: auto, tools: [], status: incomplete, incomplete_details: {reason: max_output_tokens}, output: [{id: rs_1, type: reasoning, summary: [], encrypted_content: gAAAAr1}], usage: {input_tokens: 12, input_tokens_details: {cached_tokens: 0, cache_write_tokens: 0}, output_tokens: 5, output_tokens_details: {reasoning_tokens: 0}, total_tokens: 17}}}
expect:
  ending: length
  usage: {input_tokens: 12, output_tokens: 5}
next: [reasoning-alone]
