format: 2
title: A custom tool's input stops halfway, and the final output is empty
protocol: openai-responses
provenance: synthetic
sender: unknown
tags: [built-in-tools, truncation]
description: >-
  Free text has no closing brace to miss. The half that arrived is a valid query with its condition left off, and only
  the missing done event shows it. No server is known to send this.
wire:
  frames:
    - event: response.created
      data: {type: response.created, sequence_number: 0, response: {id: resp_1, object: response, created_at: 1767000000, model: m, parallel_tool_calls: true, tool_choice: auto, tools: [], status: in_progress, output: []}}
    - event: response.output_item.added
      data: {type: response.output_item.added, sequence_number: 1, output_index: 0, item: {id: ctc_1, type: custom_tool_call, status: in_progress, call_id: call_1, name: query, input: ""}}
    # The WHERE clause never comes.
    - event: response.custom_tool_call_input.delta
      data: {type: response.custom_tool_call_input.delta, sequence_number: 2, item_id: ctc_1, output_index: 0, delta: "SELECT *\nFROM cities"}
    - event: response.completed
      data: {type: response.completed, sequence_number: 3, response: {id: resp_1, object: response, created_at: 1767000000, model: m, parallel_tool_calls: true, tool_choice: auto, tools: [], status: completed, output: [], usage: {input_tokens: 12, input_tokens_details: {cached_tokens: 0, cache_write_tokens: 0}, output_tokens: 5, output_tokens_details: {reasoning_tokens: 0}, total_tokens: 17}}}
expect:
  unfinished_calls:
    - {id: call_1, name: query, kind: custom}
  ending: stop
  usage: {input_tokens: 12, output_tokens: 5}
