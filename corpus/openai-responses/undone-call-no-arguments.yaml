format: 2
title: A call is only announced, and the response completes with no output
protocol: openai-responses
provenance: reconstructed
sender: unknown
tags: [endings, truncation]
sources: [https://github.com/NousResearch/hermes-agent/pull/93433]
description: >-
  Nothing closes the item, so nothing shows that it has no arguments. A client that settles it as an empty object runs
  the tool with its defaults. The cited fix does so on purpose, and no server is known to send this.
wire:
  frames:
    - event: response.created
      data: {type: response.created, sequence_number: 0, response: {id: resp_1, object: response, created_at: 1767000000, model: m, parallel_tool_calls: true, tool_choice: auto, tools: [], status: in_progress, output: []}}
    - event: response.output_item.added
      data: {type: response.output_item.added, sequence_number: 1, output_index: 0, item: {id: fc_1, type: function_call, status: in_progress, call_id: call_1, name: lookup, arguments: ""}}
    # The call is still open.
    - event: response.completed
      data: {type: response.completed, sequence_number: 2, response: {id: resp_1, object: response, created_at: 1767000000, model: m, parallel_tool_calls: true, tool_choice: auto, tools: [], status: completed, output: [], usage: {input_tokens: 12, input_tokens_details: {cached_tokens: 0, cache_write_tokens: 0}, output_tokens: 5, output_tokens_details: {reasoning_tokens: 0}, total_tokens: 17}}}
expect:
  unfinished_calls:
    - {id: call_1, name: lookup}
  ending: stop
  usage: {input_tokens: 12, output_tokens: 5}
