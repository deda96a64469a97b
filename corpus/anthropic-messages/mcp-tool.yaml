format: 2
title: The server calls an MCP tool that has the name of the client's own
protocol: anthropic-messages
provider: Anthropic
provenance: reconstructed
sender: vendor
tags: [server-tools]
tools: [{name: lookup}]
sources: [https://github.com/vercel/ai/blob/ed857f50f112e23930b0c2dd8d532cc8bebbc911/packages/anthropic/src/__fixtures__/anthropic-mcp.1.chunks.txt]
description: >-
  Only the type of the block says that the server runs it. Its result holds a text block, which is no part of the
  answer.
wire:
  frames:
    - {event: message_start, data: {type: message_start, message: {id: msg_1, type: message, role: assistant, model: m, content: [], stop_reason: null, stop_sequence: null, usage: {input_tokens: 12, output_tokens: 0}}}}
    # The server runs this one.
    - {event: content_block_start, data: {type: content_block_start, index: 0, content_block: {type: mcp_tool_use, id: mcptoolu_1, name: lookup, server_name: atlas, input: {}}}}
    - {event: content_block_delta, data: {type: content_block_delta, index: 0, delta: {type: input_json_delta, partial_json: '{"city":"Paris"}'}}}
    - {event: content_block_stop, data: {type: content_block_stop, index: 0}}
    - {event: content_block_start, data: {type: content_block_start, index: 1, content_block: {type: mcp_tool_result, tool_use_id: mcptoolu_1, is_error: false, content: [{type: text, text: "Sunny, 21 degrees"}]}}}
    - {event: content_block_stop, data: {type: content_block_stop, index: 1}}
    - {event: content_block_start, data: {type: content_block_start, index: 2, content_block: {type: text, text: ""}}}
    - {event: content_block_delta, data: {type: content_block_delta, index: 2, delta: {type: text_delta, text: It is sunny.}}}
    - {event: content_block_stop, data: {type: content_block_stop, index: 2}}
    - {event: message_delta, data: {type: message_delta, delta: {stop_reason: end_turn, stop_sequence: null}, usage: {input_tokens: 12, output_tokens: 7}}}
    - {event: message_stop, data: {type: message_stop}}
expect:
  text: It is sunny.
  ending: stop
  usage: {input_tokens: 12, output_tokens: 7}
tolerate:
  - {name: rejects-stream, why: "The block belongs to a beta feature, so a client that never asks for it may refuse it aloud.", ending: error}
