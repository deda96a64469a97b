format: 2
title: A server tool fails, and the turn goes on
protocol: anthropic-messages
provenance: synthetic
sender: vendor
tags: [server-tools, errors]
description: >-
  The server's search can fail or reach its limit, and the result's content is then an error object where a list usually
  is. The model answers all the same, so the turn has not failed.
wire:
  frames:
    - {event: message_start, data: {type: message_start, message: {id: msg_1, type: message, role: assistant, model: m, content: [], stop_reason: null, stop_sequence: null, usage: {input_tokens: 12, output_tokens: 0}}}}
    - {event: content_block_start, data: {type: content_block_start, index: 0, content_block: {type: server_tool_use, id: srvtoolu_1, name: web_search, input: {}}}}
    - {event: content_block_delta, data: {type: content_block_delta, index: 0, delta: {type: input_json_delta, partial_json: '{"query":"Rome"}'}}}
    - {event: content_block_stop, data: {type: content_block_stop, index: 0}}
    # The tool's error, not the turn's.
    - {event: content_block_start, data: {type: content_block_start, index: 1, content_block: {type: web_search_tool_result, tool_use_id: srvtoolu_1, content: {type: web_search_tool_result_error, error_code: unavailable}}}}
    - {event: content_block_stop, data: {type: content_block_stop, index: 1}}
    - {event: content_block_start, data: {type: content_block_start, index: 2, content_block: {type: text, text: ""}}}
    - {event: content_block_delta, data: {type: content_block_delta, index: 2, delta: {type: text_delta, text: I could not search.}}}
    - {event: content_block_stop, data: {type: content_block_stop, index: 2}}
    - {event: message_delta, data: {type: message_delta, delta: {stop_reason: end_turn, stop_sequence: null}, usage: {input_tokens: 12, output_tokens: 7}}}
    - {event: message_stop, data: {type: message_stop}}
expect:
  text: I could not search.
  ending: stop
  usage: {input_tokens: 12, output_tokens: 7}
