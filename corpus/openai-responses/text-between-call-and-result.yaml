format: 2
title: A message follows a call, so it stands between the call and its result
protocol: openai-responses
provider: OpenAI
provenance: reconstructed
sender: vendor
tags: [history]
sources: [https://github.com/leookun/cursor-byok/issues/307]
description: >-
  A client looked for the result right after the call, took the call for unanswered and removed it. The result stayed,
  and every later request was refused.
model: gpt-5.3-codex-spark
wire:
  frames:
    - event: response.created
      data: {type: response.created, sequence_number: 0, response: {id: resp_1, object: response, created_at: 1767000000, model: gpt-5.3-codex-spark, parallel_tool_calls: true, tool_choice: auto, tools: [], status: in_progress, output: []}}
    - event: response.output_item.added
      data: {type: response.output_item.added, sequence_number: 1, output_index: 0, item: {id: fc_1, type: function_call, status: in_progress, call_id: call_1, name: lookup, arguments: ""}}
    - event: response.function_call_arguments.delta
      data: {type: response.function_call_arguments.delta, sequence_number: 2, item_id: fc_1, output_index: 0, delta: '{"city":"Paris"}'}
    - event: response.function_call_arguments.done
      data: {type: response.function_call_arguments.done, sequence_number: 3, item_id: fc_1, output_index: 0, arguments: '{"city":"Paris"}'}
    - event: response.output_item.done
      data: {type: response.output_item.done, sequence_number: 4, output_index: 0, item: {id: fc_1, type: function_call, status: completed, call_id: call_1, name: lookup, arguments: '{"city":"Paris"}'}}
    - event: response.output_item.added
      data: {type: response.output_item.added, sequence_number: 5, output_index: 1, item: {id: msg_1, type: message, role: assistant, status: in_progress, content: []}}
    - event: response.content_part.added
      data: {type: response.content_part.added, sequence_number: 6, item_id: msg_1, output_index: 1, content_index: 0, part: {type: output_text, text: "", annotations: []}}
    - event: response.output_text.delta
      data: {type: response.output_text.delta, sequence_number: 7, item_id: msg_1, output_index: 1, content_index: 0, delta: I am looking., logprobs: []}
    - event: response.output_text.done
      data: {type: response.output_text.done, sequence_number: 8, item_id: msg_1, output_index: 1, content_index: 0, text: I am looking., logprobs: []}
    - event: response.content_part.done
      data: {type: response.content_part.done, sequence_number: 9, item_id: msg_1, output_index: 1, content_index: 0, part: {type: output_text, text: I am looking., annotations: []}}
    - event: response.output_item.done
      data: {type: response.output_item.done, sequence_number: 10, output_index: 1, item: {id: msg_1, type: message, role: assistant, status: completed, content: [{type: output_text, text: I am looking., annotations: []}]}}
    - event: response.completed
      data: {type: response.completed, sequence_number: 11, response: {id: resp_1, object: response, created_at: 1767000000, model: gpt-5.3-codex-spark, parallel_tool_calls: true, tool_choice: auto, tools: [], status: completed, output: [{id: fc_1, type: function_call, status: completed, call_id: call_1, name: lookup, arguments: '{"city":"Paris"}'}, {id: msg_1, type: message, role: assistant, status: completed, content: [{type: output_text, text: I am looking., annotations: []}]}], usage: {input_tokens: 12, input_tokens_details: {cached_tokens: 0, cache_write_tokens: 0}, output_tokens: 5, output_tokens_details: {reasoning_tokens: 0}, total_tokens: 17}}}
expect:
  text: I am looking.
  tool_calls:
    - {id: call_1, name: lookup, input: {city: Paris}}
  ending: tool_calls
  usage: {input_tokens: 12, output_tokens: 5}
next: [text-beside-calls]
