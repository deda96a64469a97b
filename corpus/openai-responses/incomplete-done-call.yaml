format: 2
title: A call that the token limit cut has both of its done events
protocol: openai-responses
provider: OpenAI
provenance: reconstructed
sender: vendor
tags: [truncation, tool-arguments]
sources: [https://github.com/0xPlaygrounds/rig/blob/b75850e899498647563af2d644ee72d28ac7a69e/tests/cassettes/openai/streaming_grammar/incomplete_mid_tool_call.yaml, https://github.com/strands-agents/harness-sdk/pull/4139]
description: >-
  OpenAI closes a cut call like any other, with the status incomplete. A client reported tool use instead of the
  limit, and ran the tool with no input.
non_streamed: true
wire:
  frames:
    - event: response.created
      data: {type: response.created, sequence_number: 0, response: {id: resp_1, object: response, created_at: 1767000000, model: m, parallel_tool_calls: true, tool_choice: auto, tools: [], status: in_progress, output: []}}
    - event: response.output_item.added
      data: {type: response.output_item.added, sequence_number: 1, output_index: 0, item: {id: fc_1, type: function_call, status: in_progress, call_id: call_1, name: lookup, arguments: ""}}
    - event: response.function_call_arguments.delta
      data: {type: response.function_call_arguments.delta, sequence_number: 2, item_id: fc_1, output_index: 0, delta: '{"city":"Par'}
    - event: response.function_call_arguments.done
      data: {type: response.function_call_arguments.done, sequence_number: 3, item_id: fc_1, output_index: 0, arguments: '{"city":"Par'}
    # Done, but not whole.
    - event: response.output_item.done
      data: {type: response.output_item.done, sequence_number: 4, output_index: 0, item: {id: fc_1, type: function_call, status: incomplete, call_id: call_1, name: lookup, arguments: '{"city":"Par'}}
    - event: response.incomplete
      data: {type: response.incomplete, sequence_number: 5, response: {id: resp_1, object: response, created_at: 1767000000, model: m, parallel_tool_calls: true, tool_choice: auto, tools: [], status: incomplete, incomplete_details: {reason: max_output_tokens}, output: [{id: fc_1, type: function_call, status: incomplete, call_id: call_1, name: lookup, arguments: '{"city":"Par'}], usage: {input_tokens: 12, input_tokens_details: {cached_tokens: 0, cache_write_tokens: 0}, output_tokens: 5, output_tokens_details: {reasoning_tokens: 0}, total_tokens: 17}}}
expect:
  unfinished_calls:
    - {id: call_1, name: lookup}
  ending: length
  usage: {input_tokens: 12, output_tokens: 5}
