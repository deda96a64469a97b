format: 2
title: The server puts off its search until the client's call is answered
protocol: anthropic-messages
provider: Anthropic
provenance: reconstructed
sender: vendor
tags: [history, server-tools]
sources:
  - https://github.com/anthropics/anthropic-sdk-typescript/issues/1090
  - https://github.com/vellum-ai/vellum-assistant/pull/42901
description: >-
  The search runs at the start of the next response, if the request has its call, still offers the tool, and adds
  nothing but results. A client added a note after the results, and was refused.
model: claude-sonnet-4-6
modes: [loop, follow-up]
tools: [{name: lookup}, {name: web_search, kind: server}]
wire:
  frames:
    - {event: message_start, data: {type: message_start, message: {id: msg_1, type: message, role: assistant, model: claude-sonnet-4-6, content: [], stop_reason: null, stop_sequence: null, usage: {input_tokens: 12, output_tokens: 0}}}}
    # No result follows this call.
    - {event: content_block_start, data: {type: content_block_start, index: 0, content_block: {type: server_tool_use, id: srvtoolu_1, name: web_search, input: {}}}}
    - {event: content_block_delta, data: {type: content_block_delta, index: 0, delta: {type: input_json_delta, partial_json: '{"query":"Rome"}'}}}
    - {event: content_block_stop, data: {type: content_block_stop, index: 0}}
    - {event: content_block_start, data: {type: content_block_start, index: 1, content_block: {type: tool_use, id: toolu_1, name: lookup, input: {}}}}
    - {event: content_block_delta, data: {type: content_block_delta, index: 1, delta: {type: input_json_delta, partial_json: '{"city":"Paris"}'}}}
    - {event: content_block_stop, data: {type: content_block_stop, index: 1}}
    - {event: message_delta, data: {type: message_delta, delta: {stop_reason: tool_use, stop_sequence: null}, usage: {input_tokens: 12, output_tokens: 7}}}
    - {event: message_stop, data: {type: message_stop}}
expect:
  tool_calls:
    - {id: toolu_1, name: lookup, input: {city: Paris}}
  ending: tool_calls
  usage: {input_tokens: 12, output_tokens: 7}
next: [server-call-cut-off, server-call-dropped]
