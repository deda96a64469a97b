format: 2
title: Two calls arrive inside one call to a tool that was never offered
protocol: openai-responses
provider: Azure
provenance: reconstructed
sender: vendor
tags: [tool-identity]
sources:
  - https://github.com/vercel/ai/pull/19098
  - https://github.com/vercel/ai/blob/9cc5e90d213f1a17eb34d5927df6550a6942a924/packages/openai/src/responses/__fixtures__/issue-19067-parallel-tool-call-wrapper.chunks.txt
description: >-
  OpenAI's models can leak the wrapper with which they make parallel calls, as gpt-5.4 did on Azure. These are the
  model's words, whoever hosts it. A client may hand it over, unpack it or refuse it aloud, but may not drop it in
  silence.
tools: [{name: lookup}]
wire:
  frames:
    - event: response.created
      data: {type: response.created, sequence_number: 0, response: {id: resp_1, object: response, created_at: 1767000000, model: m, parallel_tool_calls: true, tool_choice: auto, tools: [], status: in_progress, output: []}}
    - event: response.output_item.added
      data: {type: response.output_item.added, sequence_number: 1, output_index: 0, item: {id: fc_1, type: function_call, status: in_progress, call_id: call_1, name: parallel, arguments: ""}}
    # The real calls are in these arguments.
    - event: response.function_call_arguments.delta
      data: {type: response.function_call_arguments.delta, sequence_number: 2, item_id: fc_1, output_index: 0, delta: '{"tool_uses":[{"recipient_name":"functions.lookup","parameters":{"city":"Paris"}},{"recipient_name":"functions.lookup","parameters":{"city":"Rome"}}]}'}
    - event: response.function_call_arguments.done
      data: {type: response.function_call_arguments.done, sequence_number: 3, item_id: fc_1, output_index: 0, arguments: '{"tool_uses":[{"recipient_name":"functions.lookup","parameters":{"city":"Paris"}},{"recipient_name":"functions.lookup","parameters":{"city":"Rome"}}]}'}
    - event: response.output_item.done
      data: {type: response.output_item.done, sequence_number: 4, output_index: 0, item: {id: fc_1, type: function_call, status: completed, call_id: call_1, name: parallel, arguments: '{"tool_uses":[{"recipient_name":"functions.lookup","parameters":{"city":"Paris"}},{"recipient_name":"functions.lookup","parameters":{"city":"Rome"}}]}'}}
    - event: response.completed
      data: {type: response.completed, sequence_number: 5, response: {id: resp_1, object: response, created_at: 1767000000, model: m, parallel_tool_calls: true, tool_choice: auto, tools: [], status: completed, output: [{id: fc_1, type: function_call, status: completed, call_id: call_1, name: parallel, arguments: '{"tool_uses":[{"recipient_name":"functions.lookup","parameters":{"city":"Paris"}},{"recipient_name":"functions.lookup","parameters":{"city":"Rome"}}]}'}], usage: {input_tokens: 12, input_tokens_details: {cached_tokens: 0, cache_write_tokens: 0}, output_tokens: 5, output_tokens_details: {reasoning_tokens: 0}, total_tokens: 17}}}
expect:
  tool_calls:
    - {id: call_1, name: parallel, input: {tool_uses: [{recipient_name: functions.lookup, parameters: {city: Paris}}, {recipient_name: functions.lookup, parameters: {city: Rome}}]}}
  ending: tool_calls
  usage: {input_tokens: 12, output_tokens: 5}
tolerate:
  - name: unpacks-wrapper
    why: The calls inside are whole, and are to a tool that was offered.
    tool_calls:
      - {name: lookup, input: {city: Paris}}
      - {name: lookup, input: {city: Rome}}
  - name: refuses-unknown-tool
    why: No tool of this name was offered.
    tool_calls: []
    unfinished_calls:
      - {id: call_1, name: parallel}
