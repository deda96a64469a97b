format: 2
title: A call is added with an empty call_id and name
protocol: openai-responses
provider: M365-Copilot2API
provenance: reconstructed
sender: compatible
tags: [tool-identity]
sources: [https://github.com/HEXUXIU/M365-Copilot2API/issues/77]
description: >-
  This gateway gives both only when the item is done. A client kept the empty ones, found no such tool, and sent back
  a result with no call_id, which ended the conversation.
wire:
  frames:
    - event: response.created
      data: {type: response.created, sequence_number: 0, response: {id: resp_1, object: response, created_at: 1767000000, model: m, parallel_tool_calls: true, tool_choice: auto, tools: [], status: in_progress, output: []}}
    # The call has no identity yet.
    - event: response.output_item.added
      data: {type: response.output_item.added, sequence_number: 1, output_index: 0, item: {id: fc_1, type: function_call, status: in_progress, call_id: "", name: "", arguments: ""}}
    - event: response.function_call_arguments.delta
      data: {type: response.function_call_arguments.delta, sequence_number: 2, item_id: fc_1, output_index: 0, delta: '{"city":"Paris"}'}
    - event: response.function_call_arguments.done
      data: {type: response.function_call_arguments.done, sequence_number: 3, item_id: fc_1, output_index: 0, name: lookup, arguments: '{"city":"Paris"}'}
    - event: response.output_item.done
      data: {type: response.output_item.done, sequence_number: 4, output_index: 0, item: {id: fc_1, type: function_call, status: completed, call_id: call_1, name: lookup, arguments: '{"city":"Paris"}'}}
    - event: response.completed
      data: {type: response.completed, sequence_number: 5, response: {id: resp_1, object: response, created_at: 1767000000, model: m, parallel_tool_calls: true, tool_choice: auto, tools: [], status: completed, output: [{id: fc_1, type: function_call, status: completed, call_id: call_1, name: lookup, arguments: '{"city":"Paris"}'}], usage: {input_tokens: 12, input_tokens_details: {cached_tokens: 0, cache_write_tokens: 0}, output_tokens: 5, output_tokens_details: {reasoning_tokens: 0}, total_tokens: 17}}}
expect:
  tool_calls:
    - {id: call_1, name: lookup, input: {city: Paris}}
  ending: tool_calls
  usage: {input_tokens: 12, output_tokens: 5}
tolerate:
  - name: rejects-stream
    why: OpenAI names a call when it adds it, and a loud error loses nothing in silence.
    ending: error
