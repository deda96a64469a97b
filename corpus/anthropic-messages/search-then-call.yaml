format: 2
title: A search and its result come before a call for the client
protocol: anthropic-messages
provider: Anthropic
provenance: synthetic
sender: vendor
tags: [history, server-tools]
sources: [https://github.com/anthropics/claude-code/issues/64383]
description: >-
  A server's result goes back only with its call. The report shows the refusal for another server tool.
model: claude-sonnet-4-6
modes: [loop]
tools: [{name: lookup}, {name: web_search, kind: server}]
wire:
  frames:
    - {event: message_start, data: {type: message_start, message: {id: msg_1, type: message, role: assistant, model: claude-sonnet-4-6, content: [], stop_reason: null, stop_sequence: null, usage: {input_tokens: 12, output_tokens: 0}}}}
    - {event: content_block_start, data: {type: content_block_start, index: 0, content_block: {type: server_tool_use, id: srvtoolu_1, name: web_search, input: {}}}}
    - {event: content_block_delta, data: {type: content_block_delta, index: 0, delta: {type: input_json_delta, partial_json: '{"query":"Paris"}'}}}
    - {event: content_block_stop, data: {type: content_block_stop, index: 0}}
    - {event: content_block_start, data: {type: content_block_start, index: 1, content_block: {type: web_search_tool_result, tool_use_id: srvtoolu_1, content: [{type: web_search_result, title: Paris, url: "https://example.com/paris", encrypted_content: b3BhcXVl, page_age: null}]}}}
    - {event: content_block_stop, data: {type: content_block_stop, index: 1}}
    - {event: content_block_start, data: {type: content_block_start, index: 2, content_block: {type: tool_use, id: toolu_1, name: lookup, input: {}}}}
    - {event: content_block_delta, data: {type: content_block_delta, index: 2, delta: {type: input_json_delta, partial_json: '{"city":"Paris"}'}}}
    - {event: content_block_stop, data: {type: content_block_stop, index: 2}}
    - {event: message_delta, data: {type: message_delta, delta: {stop_reason: tool_use, stop_sequence: null}, usage: {input_tokens: 12, output_tokens: 7}}}
    - {event: message_stop, data: {type: message_stop}}
expect:
  tool_calls:
    - {id: toolu_1, name: lookup, input: {city: Paris}}
  ending: tool_calls
  usage: {input_tokens: 12, output_tokens: 7}
next: [server-result-without-call, server-call-dropped]
