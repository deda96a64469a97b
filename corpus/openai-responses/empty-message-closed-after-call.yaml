format: 2
title: A message that was never added is closed after a call
protocol: openai-responses
provider: LiteLLM
provenance: reconstructed
sender: compatible
rejection_is_fault: true
tags: [content, tool-identity]
sources: [https://github.com/BerriAI/litellm/issues/37852]
description: >-
  When a turn had a call and no text, a proxy sent the done events of an empty message. A client threw on the unknown
  part, and its agent loop ended at the first call.
wire:
  frames:
    - event: response.created
      data: {type: response.created, sequence_number: 0, response: {id: resp_1, object: response, created_at: 1767000000, model: m, parallel_tool_calls: true, tool_choice: auto, tools: [], status: in_progress, output: []}}
    - event: response.output_item.added
      data: {type: response.output_item.added, sequence_number: 1, output_index: 0, item: {id: fc_1, type: function_call, status: in_progress, call_id: call_1, name: lookup, arguments: ""}}
    - event: response.function_call_arguments.delta
      data: {type: response.function_call_arguments.delta, sequence_number: 2, item_id: fc_1, output_index: 0, delta: '{"city":"Paris"}'}
    - event: response.function_call_arguments.done
      data: {type: response.function_call_arguments.done, sequence_number: 3, item_id: fc_1, output_index: 0, arguments: '{"city":"Paris"}'}
    - event: response.output_item.done
      data: {type: response.output_item.done, sequence_number: 4, output_index: 0, item: {id: fc_1, type: function_call, status: completed, call_id: call_1, name: lookup, arguments: '{"city":"Paris"}'}}
    # Nothing opened this message.
    - event: response.output_text.done
      data: {type: response.output_text.done, sequence_number: 5, item_id: msg_1, output_index: 1, content_index: 0, text: "", logprobs: []}
    - event: response.content_part.done
      data: {type: response.content_part.done, sequence_number: 6, item_id: msg_1, output_index: 1, content_index: 0, part: {type: output_text, text: "", annotations: []}}
    - event: response.output_item.done
      data: {type: response.output_item.done, sequence_number: 7, output_index: 1, item: {id: msg_1, type: message, role: assistant, status: completed, content: [{type: output_text, text: "", annotations: []}]}}
    - event: response.completed
      data: {type: response.completed, sequence_number: 8, response: {id: resp_1, object: response, created_at: 1767000000, model: m, parallel_tool_calls: true, tool_choice: auto, tools: [], status: completed, output: [{id: fc_1, type: function_call, status: completed, call_id: call_1, name: lookup, arguments: '{"city":"Paris"}'}, {id: msg_1, type: message, role: assistant, status: completed, content: [{type: output_text, text: "", annotations: []}]}], usage: {input_tokens: 12, input_tokens_details: {cached_tokens: 0, cache_write_tokens: 0}, output_tokens: 5, output_tokens_details: {reasoning_tokens: 0}, total_tokens: 17}}}
expect:
  tool_calls:
    - {id: call_1, name: lookup, input: {city: Paris}}
  ending: tool_calls
  usage: {input_tokens: 12, output_tokens: 5}
tolerate:
  - name: rejects
    why: The protocol announces each item and part before its deltas.
    ending: error
