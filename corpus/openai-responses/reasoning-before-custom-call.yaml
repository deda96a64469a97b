format: 2
title: A reasoning item comes before a call of a custom tool
protocol: openai-responses
provider: OpenAI
provenance: synthetic
sender: vendor
tags: [history, reasoning, built-in-tools]
sources: [https://github.com/cline/cline/issues/12242, https://github.com/continuedev/continue/issues/10092]
description: >-
  The call is tied to its reasoning like any other, and its result is a custom_tool_call_output. The reports are about
  function calls.
model: gpt-5.4
wire:
  frames:
    - event: response.created
      data: {type: response.created, sequence_number: 0, response: {id: resp_1, object: response, created_at: 1767000000, model: gpt-5.4, parallel_tool_calls: true, tool_choice: auto, tools: [], status: in_progress, output: []}}
    - event: response.output_item.added
      data: {type: response.output_item.added, sequence_number: 1, output_index: 0, item: {id: rs_1, type: reasoning, summary: [], encrypted_content: gAAAAr1}}
    - event: response.output_item.done
      data: {type: response.output_item.done, sequence_number: 2, output_index: 0, item: {id: rs_1, type: reasoning, summary: [], encrypted_content: gAAAAr1}}
    - event: response.output_item.added
      data: {type: response.output_item.added, sequence_number: 3, output_index: 1, item: {id: ctc_1, type: custom_tool_call, status: in_progress, call_id: call_1, name: run, input: ""}}
    - event: response.custom_tool_call_input.delta
      data: {type: response.custom_tool_call_input.delta, sequence_number: 4, item_id: ctc_1, output_index: 1, delta: "print(1)"}
    - event: response.custom_tool_call_input.done
      data: {type: response.custom_tool_call_input.done, sequence_number: 5, item_id: ctc_1, output_index: 1, input: "print(1)"}
    - event: response.output_item.done
      data: {type: response.output_item.done, sequence_number: 6, output_index: 1, item: {id: ctc_1, type: custom_tool_call, status: completed, call_id: call_1, name: run, input: "print(1)"}}
    - event: response.completed
      data: {type: response.completed, sequence_number: 7, response: {id: resp_1, object: response, created_at: 1767000000, model: gpt-5.4, parallel_tool_calls: true, tool_choice: auto, tools: [], status: completed, output: [{id: rs_1, type: reasoning, summary: [], encrypted_content: gAAAAr1}, {id: ctc_1, type: custom_tool_call, status: completed, call_id: call_1, name: run, input: "print(1)"}], usage: {input_tokens: 12, input_tokens_details: {cached_tokens: 0, cache_write_tokens: 0}, output_tokens: 5, output_tokens_details: {reasoning_tokens: 0}, total_tokens: 17}}}
expect:
  tool_calls:
    - {id: call_1, name: run, kind: custom, input: "print(1)"}
  ending: tool_calls
  usage: {input_tokens: 12, output_tokens: 5}
next: [reasoning-required, reasoning-dropped, reasoning-stranded, encrypted-content]
