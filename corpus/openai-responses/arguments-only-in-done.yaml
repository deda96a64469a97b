format: 2
title: A call's arguments come with no deltas
protocol: openai-responses
provider: ChatGPT
provenance: reconstructed
sender: compatible
tags: [tool-arguments]
sources:
  - https://github.com/vercel/ai/blob/ed857f50f112e23930b0c2dd8d532cc8bebbc911/packages/open-responses/src/responses/__fixtures__/lmstudio-tool-call.2.chunks.txt
  - https://github.com/docker/docker-agent/pull/3825
  - https://github.com/BerriAI/litellm/issues/27144
description: >-
  OpenAI's ChatGPT backend sends the arguments of gpt-5.3-codex-spark first in their done event, and so does LM Studio
  for its models. The event has no name in it. A client that builds the arguments from deltas alone runs the tool with
  nothing.
wire:
  frames:
    - event: response.created
      data: {type: response.created, sequence_number: 0, response: {id: resp_1, object: response, created_at: 1767000000, model: m, parallel_tool_calls: true, tool_choice: auto, tools: [], status: in_progress, output: []}}
    - event: response.output_item.added
      data: {type: response.output_item.added, sequence_number: 1, output_index: 0, item: {id: fc_1, type: function_call, status: in_progress, call_id: call_1, name: lookup, arguments: ""}}
    # No delta came before this.
    - event: response.function_call_arguments.done
      data: {type: response.function_call_arguments.done, sequence_number: 2, item_id: fc_1, output_index: 0, arguments: '{"city":"Paris"}'}
    - event: response.output_item.done
      data: {type: response.output_item.done, sequence_number: 3, output_index: 0, item: {id: fc_1, type: function_call, status: completed, call_id: call_1, name: lookup, arguments: '{"city":"Paris"}'}}
    - event: response.completed
      data: {type: response.completed, sequence_number: 4, response: {id: resp_1, object: response, created_at: 1767000000, model: m, parallel_tool_calls: true, tool_choice: auto, tools: [], status: completed, output: [{id: fc_1, type: function_call, status: completed, call_id: call_1, name: lookup, arguments: '{"city":"Paris"}'}], usage: {input_tokens: 12, input_tokens_details: {cached_tokens: 0, cache_write_tokens: 0}, output_tokens: 5, output_tokens_details: {reasoning_tokens: 0}, total_tokens: 17}}}
expect:
  tool_calls:
    - {id: call_1, name: lookup, input: {city: Paris}}
  ending: tool_calls
  usage: {input_tokens: 12, output_tokens: 5}
