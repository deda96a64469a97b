format: 2
title: A call is completed with empty arguments
protocol: openai-responses
provenance: reconstructed
sender: guarded
tags: [tool-arguments]
sources: [https://github.com/openai/openai-python/pull/3502, https://github.com/NousResearch/hermes-agent/pull/93433]
description: >-
  The item is completed, so no more arguments are coming, and the tool runs with no input. The official SDK's parser
  fails on the empty text, and an agent now reads it as {}. One report says that OpenAI sends it for a tool with no
  parameters, but shows no stream.
non_streamed: true
wire:
  frames:
    - event: response.created
      data: {type: response.created, sequence_number: 0, response: {id: resp_1, object: response, created_at: 1767000000, model: m, parallel_tool_calls: true, tool_choice: auto, tools: [], status: in_progress, output: []}}
    - event: response.output_item.added
      data: {type: response.output_item.added, sequence_number: 1, output_index: 0, item: {id: fc_1, type: function_call, status: in_progress, call_id: call_1, name: now, arguments: ""}}
    - event: response.function_call_arguments.done
      data: {type: response.function_call_arguments.done, sequence_number: 2, item_id: fc_1, output_index: 0, arguments: ""}
    # Empty text is not JSON.
    - event: response.output_item.done
      data: {type: response.output_item.done, sequence_number: 3, output_index: 0, item: {id: fc_1, type: function_call, status: completed, call_id: call_1, name: now, arguments: ""}}
    - event: response.completed
      data: {type: response.completed, sequence_number: 4, response: {id: resp_1, object: response, created_at: 1767000000, model: m, parallel_tool_calls: true, tool_choice: auto, tools: [], status: completed, output: [{id: fc_1, type: function_call, status: completed, call_id: call_1, name: now, arguments: ""}], usage: {input_tokens: 12, input_tokens_details: {cached_tokens: 0, cache_write_tokens: 0}, output_tokens: 5, output_tokens_details: {reasoning_tokens: 0}, total_tokens: 17}}}
expect:
  tool_calls:
    - {id: call_1, name: now, input: {}}
  ending: tool_calls
  usage: {input_tokens: 12, output_tokens: 5}
