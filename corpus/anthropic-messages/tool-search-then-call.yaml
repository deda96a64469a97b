format: 2
title: The server searches for a tool, and the model then calls it
protocol: anthropic-messages
provider: Anthropic
provenance: reconstructed
sender: vendor
tags: [server-tools, tool-identity]
sources: [https://github.com/vercel/ai/blob/ed857f50f112e23930b0c2dd8d532cc8bebbc911/packages/anthropic/src/__fixtures__/anthropic-tool-search-bm25.1.chunks.txt]
description: >-
  The search result names the client's tool without calling it. The real call is the third block, and has a caller
  field.
wire:
  frames:
    - {event: message_start, data: {type: message_start, message: {id: msg_1, type: message, role: assistant, model: m, content: [], stop_reason: null, stop_sequence: null, usage: {input_tokens: 12, output_tokens: 0}}}}
    - {event: content_block_start, data: {type: content_block_start, index: 0, content_block: {type: server_tool_use, id: srvtoolu_1, name: tool_search_tool_bm25, input: {}}}}
    - {event: content_block_delta, data: {type: content_block_delta, index: 0, delta: {type: input_json_delta, partial_json: '{"query":"city"}'}}}
    - {event: content_block_stop, data: {type: content_block_stop, index: 0}}
    - {event: content_block_start, data: {type: content_block_start, index: 1, content_block: {type: tool_search_tool_result, tool_use_id: srvtoolu_1, content: {type: tool_search_tool_search_result, tool_references: [{type: tool_reference, tool_name: lookup}]}}}}
    - {event: content_block_stop, data: {type: content_block_stop, index: 1}}
    # The only call for the client.
    - {event: content_block_start, data: {type: content_block_start, index: 2, content_block: {type: tool_use, id: toolu_1, name: lookup, input: {}, caller: {type: direct}}}}
    - {event: content_block_delta, data: {type: content_block_delta, index: 2, delta: {type: input_json_delta, partial_json: '{"city":"Paris"}'}}}
    - {event: content_block_stop, data: {type: content_block_stop, index: 2}}
    - {event: message_delta, data: {type: message_delta, delta: {stop_reason: tool_use, stop_sequence: null}, usage: {input_tokens: 12, output_tokens: 7}}}
    - {event: message_stop, data: {type: message_stop}}
expect:
  tool_calls:
    - {id: toolu_1, name: lookup, input: {city: Paris}}
  ending: tool_calls
  usage: {input_tokens: 12, output_tokens: 7}
