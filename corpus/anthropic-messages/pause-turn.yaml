format: 2
title: A long turn with server tools is paused
protocol: anthropic-messages
provider: Anthropic
provenance: reconstructed
sender: vendor
tags: [endings, server-tools]
sources: [https://github.com/open-gsd/gsd-pi/pull/2042]
description: >-
  The server pauses before it has run its own tool, and the client is meant to send the message back to go on. The
  pending call is still the server's to run, and the text so far must be kept.
wire:
  frames:
    - {event: message_start, data: {type: message_start, message: {id: msg_1, type: message, role: assistant, model: m, content: [], stop_reason: null, stop_sequence: null, usage: {input_tokens: 12, output_tokens: 0}}}}
    - {event: content_block_start, data: {type: content_block_start, index: 0, content_block: {type: text, text: ""}}}
    - {event: content_block_delta, data: {type: content_block_delta, index: 0, delta: {type: text_delta, text: Searching.}}}
    - {event: content_block_stop, data: {type: content_block_stop, index: 0}}
    - {event: content_block_start, data: {type: content_block_start, index: 1, content_block: {type: server_tool_use, id: srvtoolu_1, name: web_search, input: {}}}}
    - {event: content_block_delta, data: {type: content_block_delta, index: 1, delta: {type: input_json_delta, partial_json: '{"query":"Rome"}'}}}
    - {event: content_block_stop, data: {type: content_block_stop, index: 1}}
    # No result block follows the call.
    - {event: message_delta, data: {type: message_delta, delta: {stop_reason: pause_turn, stop_sequence: null}, usage: {input_tokens: 12, output_tokens: 7}}}
    - {event: message_stop, data: {type: message_stop}}
expect:
  text: Searching.
  ending: other
  usage: {input_tokens: 12, output_tokens: 7}
tolerate:
  - {name: rejects-stream, why: "A client that cannot resume the turn may say so, since the answer is not whole.", ending: error}
  - {name: calls-it-truncated, why: "The answer stops short at a limit of the server, which length also says.", ending: length}
