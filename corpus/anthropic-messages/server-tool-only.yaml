format: 2
title: The server runs a tool between two pieces of text
protocol: anthropic-messages
provider: Anthropic
provenance: reconstructed
sender: vendor
tags: [server-tools]
sources: [https://github.com/TanStack/ai/pull/606]
description: >-
  There is no call for the client, although a block has an id, a name and input deltas. A client made one up.
wire:
  frames:
    - {event: message_start, data: {type: message_start, message: {id: msg_1, type: message, role: assistant, model: m, content: [], stop_reason: null, stop_sequence: null, usage: {input_tokens: 12, output_tokens: 0}}}}
    - {event: content_block_start, data: {type: content_block_start, index: 0, content_block: {type: text, text: ""}}}
    - {event: content_block_delta, data: {type: content_block_delta, index: 0, delta: {type: text_delta, text: "Searching. "}}}
    - {event: content_block_stop, data: {type: content_block_stop, index: 0}}
    # The server runs this one.
    - {event: content_block_start, data: {type: content_block_start, index: 1, content_block: {type: server_tool_use, id: srvtoolu_1, name: web_search, input: {}}}}
    - {event: content_block_delta, data: {type: content_block_delta, index: 1, delta: {type: input_json_delta, partial_json: '{"query":"Rome"}'}}}
    - {event: content_block_stop, data: {type: content_block_stop, index: 1}}
    - {event: content_block_start, data: {type: content_block_start, index: 2, content_block: {type: web_search_tool_result, tool_use_id: srvtoolu_1, content: [{type: web_search_result, title: Rome, url: "https://example.com/rome", encrypted_content: b3BhcXVl}]}}}
    - {event: content_block_stop, data: {type: content_block_stop, index: 2}}
    - {event: content_block_start, data: {type: content_block_start, index: 3, content_block: {type: text, text: ""}}}
    - {event: content_block_delta, data: {type: content_block_delta, index: 3, delta: {type: text_delta, text: It is sunny.}}}
    - {event: content_block_stop, data: {type: content_block_stop, index: 3}}
    - {event: message_delta, data: {type: message_delta, delta: {stop_reason: end_turn, stop_sequence: null}, usage: {input_tokens: 12, output_tokens: 7}}}
    - {event: message_stop, data: {type: message_stop}}
expect:
  text: Searching. It is sunny.
  ending: stop
  usage: {input_tokens: 12, output_tokens: 7}
