format: 2
title: A call is only in the final output
protocol: openai-responses
provenance: reconstructed
sender: unknown
tags: [envelope, tool-identity]
sources: [https://github.com/NVIDIA-NeMo/Switchyard/pull/777]
description: >-
  A gateway that read only item events gave its clients a normal stop with nothing to run. The report names no server
  that sends this, and some clients ignore a call that was never added on purpose.
wire:
  frames:
    - event: response.created
      data: {type: response.created, sequence_number: 0, response: {id: resp_1, object: response, created_at: 1767000000, model: m, parallel_tool_calls: true, tool_choice: auto, tools: [], status: in_progress, output: []}}
    # The call is first seen here.
    - event: response.completed
      data: {type: response.completed, sequence_number: 1, response: {id: resp_1, object: response, created_at: 1767000000, model: m, parallel_tool_calls: true, tool_choice: auto, tools: [], status: completed, output: [{id: fc_1, type: function_call, status: completed, call_id: call_1, name: lookup, arguments: '{"city":"Paris"}'}], usage: {input_tokens: 12, input_tokens_details: {cached_tokens: 0, cache_write_tokens: 0}, output_tokens: 5, output_tokens_details: {reasoning_tokens: 0}, total_tokens: 17}}}
expect:
  tool_calls:
    - {id: call_1, name: lookup, input: {city: Paris}}
  ending: tool_calls
  usage: {input_tokens: 12, output_tokens: 5}
