format: 2
title: vLLM completes a call with broken arguments, and refuses them in the history
protocol: openai-responses
provider: vLLM
provenance: reconstructed
sender: compatible
tags: [history, tool-arguments]
sources: [https://github.com/vllm-project/vllm/issues/47761, https://github.com/local-inference-lab/vllm/issues/684]
description: >-
  The model stopped inside a string. vLLM parses the arguments of earlier calls for its chat template, so a client
  that sends the text back can never go on. It may send {} or a wrapper, or leave the call out.
model: DeepSeek-V4-Flash
wire:
  frames:
    - event: response.created
      data: {type: response.created, sequence_number: 0, response: {id: resp_1, object: response, created_at: 1767000000, model: DeepSeek-V4-Flash, parallel_tool_calls: true, tool_choice: auto, tools: [], status: in_progress, output: []}}
    - event: response.output_item.added
      data: {type: response.output_item.added, sequence_number: 1, output_index: 0, item: {id: fc_1, type: function_call, status: in_progress, call_id: call_1, name: lookup, arguments: ""}}
    - event: response.function_call_arguments.delta
      data: {type: response.function_call_arguments.delta, sequence_number: 2, item_id: fc_1, output_index: 0, delta: '{"city":"Ro'}
    - event: response.function_call_arguments.done
      data: {type: response.function_call_arguments.done, sequence_number: 3, item_id: fc_1, output_index: 0, arguments: '{"city":"Ro'}
    - event: response.output_item.done
      data: {type: response.output_item.done, sequence_number: 4, output_index: 0, item: {id: fc_1, type: function_call, status: completed, call_id: call_1, name: lookup, arguments: '{"city":"Ro'}}
    - event: response.completed
      data: {type: response.completed, sequence_number: 5, response: {id: resp_1, object: response, created_at: 1767000000, model: DeepSeek-V4-Flash, parallel_tool_calls: true, tool_choice: auto, tools: [], status: completed, output: [{id: fc_1, type: function_call, status: completed, call_id: call_1, name: lookup, arguments: '{"city":"Ro'}], usage: {input_tokens: 12, input_tokens_details: {cached_tokens: 0, cache_write_tokens: 0}, output_tokens: 5, output_tokens_details: {reasoning_tokens: 0}, total_tokens: 17}}}
expect:
  unfinished_calls:
    - {id: call_1, name: lookup}
  ending: stop
  usage: {input_tokens: 12, output_tokens: 5}
next: [broken-arguments]
