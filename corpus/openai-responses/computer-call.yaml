format: 2
title: A computer call's actions are only in its done item
protocol: openai-responses
provenance: synthetic
sender: vendor
tags: [built-in-tools]
description: >-
  This is an ordinary turn with OpenAI's computer tool, written from the SDK's types. The item has no name and no
  arguments, and no deltas follow it. A client that passes over it finishes as if the model had asked for nothing.
wire:
  frames:
    - event: response.created
      data: {type: response.created, sequence_number: 0, response: {id: resp_1, object: response, created_at: 1767000000, model: m, parallel_tool_calls: true, tool_choice: auto, tools: [], status: in_progress, output: []}}
    - event: response.output_item.added
      data: {type: response.output_item.added, sequence_number: 1, output_index: 0, item: {id: cu_1, type: computer_call, status: in_progress, call_id: call_1, pending_safety_checks: []}}
    # A batch of two actions, to be taken in order.
    - event: response.output_item.done
      data: {type: response.output_item.done, sequence_number: 2, output_index: 0, item: {id: cu_1, type: computer_call, status: completed, call_id: call_1, pending_safety_checks: [], actions: [{type: click, button: left, x: 40, "y": 20}, {type: type, text: Paris}]}}
    - event: response.completed
      data: {type: response.completed, sequence_number: 3, response: {id: resp_1, object: response, created_at: 1767000000, model: m, parallel_tool_calls: true, tool_choice: auto, tools: [], status: completed, output: [{id: cu_1, type: computer_call, status: completed, call_id: call_1, pending_safety_checks: [], actions: [{type: click, button: left, x: 40, "y": 20}, {type: type, text: Paris}]}], usage: {input_tokens: 12, input_tokens_details: {cached_tokens: 0, cache_write_tokens: 0}, output_tokens: 5, output_tokens_details: {reasoning_tokens: 0}, total_tokens: 17}}}
expect:
  tool_calls:
    - {id: call_1, name: computer, kind: computer, input: [{type: click, button: left, x: 40, "y": 20}, {type: type, text: Paris}]}
  ending: tool_calls
  usage: {input_tokens: 12, output_tokens: 5}
