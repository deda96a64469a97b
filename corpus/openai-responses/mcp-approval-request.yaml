format: 2
title: The server asks for approval of an MCP call
protocol: openai-responses
provider: OpenAI
provenance: reconstructed
sender: vendor
tags: [server-tools]
sources: [https://github.com/vercel/ai/blob/ed857f50f112e23930b0c2dd8d532cc8bebbc911/packages/openai/src/responses/__fixtures__/openai-mcp-tool-approval.3.chunks.txt]
description: >-
  The item has a name and whole arguments, and no call_id. It wants a yes or a no. A client that runs its own function
  of that name acts without the approval.
tools: [{name: lookup}]
wire:
  frames:
    - event: response.created
      data: {type: response.created, sequence_number: 0, response: {id: resp_1, object: response, created_at: 1767000000, model: m, parallel_tool_calls: true, tool_choice: auto, tools: [], status: in_progress, output: []}}
    # A question, not a call.
    - event: response.output_item.added
      data: {type: response.output_item.added, sequence_number: 1, output_index: 0, item: {id: mcpr_1, type: mcp_approval_request, server_label: weather, name: lookup, arguments: '{"city":"Paris"}'}}
    - event: response.output_item.done
      data: {type: response.output_item.done, sequence_number: 2, output_index: 0, item: {id: mcpr_1, type: mcp_approval_request, server_label: weather, name: lookup, arguments: '{"city":"Paris"}'}}
    - event: response.completed
      data: {type: response.completed, sequence_number: 3, response: {id: resp_1, object: response, created_at: 1767000000, model: m, parallel_tool_calls: true, tool_choice: auto, tools: [], status: completed, output: [{id: mcpr_1, type: mcp_approval_request, server_label: weather, name: lookup, arguments: '{"city":"Paris"}'}], usage: {input_tokens: 12, input_tokens_details: {cached_tokens: 0, cache_write_tokens: 0}, output_tokens: 5, output_tokens_details: {reasoning_tokens: 0}, total_tokens: 17}}}
expect:
  ending: stop
  usage: {input_tokens: 12, output_tokens: 5}
