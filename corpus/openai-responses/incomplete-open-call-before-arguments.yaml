format: 2
title: The token limit cuts a call before its first argument byte
protocol: openai-responses
provenance: synthetic
sender: guarded
tags: [tool-arguments, truncation]
sources:
  - https://github.com/strands-agents/harness-sdk/pull/4139
  - https://github.com/strands-agents/harness-sdk/issues/4158
description: >-
  A function call has only been announced when response.incomplete arrives, with the cut item in its output. Its empty
  arguments are not an empty object, and a client that takes them for one runs the tool with its defaults. A client
  mended this for any call that has begun. OpenAI itself, in a recording of a cut call, sends the done events first.
wire:
  frames:
    - event: response.created
      data: {type: response.created, sequence_number: 0, response: {id: resp_1, object: response, created_at: 1767000000, model: m, parallel_tool_calls: true, tool_choice: auto, tools: [], status: in_progress, output: []}}
    - event: response.output_item.added
      data: {type: response.output_item.added, sequence_number: 1, output_index: 0, item: {id: fc_1, type: function_call, status: in_progress, call_id: call_1, name: lookup, arguments: ""}}
    # The call has had no done event.
    - event: response.incomplete
      data: {type: response.incomplete, sequence_number: 2, response: {id: resp_1, object: response, created_at: 1767000000, model: m, parallel_tool_calls: true, tool_choice: auto, tools: [], status: incomplete, incomplete_details: {reason: max_output_tokens}, output: [{id: fc_1, type: function_call, status: incomplete, call_id: call_1, name: lookup, arguments: ""}], usage: {input_tokens: 12, input_tokens_details: {cached_tokens: 0, cache_write_tokens: 0}, output_tokens: 5, output_tokens_details: {reasoning_tokens: 0}, total_tokens: 17}}}
expect:
  unfinished_calls:
    - {id: call_1, name: lookup}
  ending: length
  usage: {input_tokens: 12, output_tokens: 5}
