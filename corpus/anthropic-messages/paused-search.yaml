format: 2
title: The user speaks after a turn that was paused in a search
protocol: anthropic-messages
provider: Anthropic
provenance: reconstructed
sender: vendor
tags: [history, server-tools]
sources: [https://github.com/gsd-build/gsd-2/pull/2870]
description: >-
  A client may resume the turn by sending it back, or may stop. One that stops cannot keep the open call, since the
  user's next message would cut it off from its result.
model: claude-sonnet-4-6
modes: [follow-up]
tools: [{name: web_search, kind: server}]
wire:
  frames:
    - {event: message_start, data: {type: message_start, message: {id: msg_1, type: message, role: assistant, model: claude-sonnet-4-6, content: [], stop_reason: null, stop_sequence: null, usage: {input_tokens: 12, output_tokens: 0}}}}
    - {event: content_block_start, data: {type: content_block_start, index: 0, content_block: {type: text, text: ""}}}
    - {event: content_block_delta, data: {type: content_block_delta, index: 0, delta: {type: text_delta, text: "I will search."}}}
    - {event: content_block_stop, data: {type: content_block_stop, index: 0}}
    - {event: content_block_start, data: {type: content_block_start, index: 1, content_block: {type: server_tool_use, id: srvtoolu_1, name: web_search, input: {}}}}
    - {event: content_block_delta, data: {type: content_block_delta, index: 1, delta: {type: input_json_delta, partial_json: '{"query":"Paris"}'}}}
    - {event: content_block_stop, data: {type: content_block_stop, index: 1}}
    # The search has not run.
    - {event: message_delta, data: {type: message_delta, delta: {stop_reason: pause_turn, stop_sequence: null}, usage: {input_tokens: 12, output_tokens: 7}}}
    - {event: message_stop, data: {type: message_stop}}
expect:
  text: "I will search."
  ending: other
  usage: {input_tokens: 12, output_tokens: 7}
next: [server-call-cut-off]
