format: 2
title: Neither end of the message has any counts
protocol: anthropic-messages
provenance: reconstructed
sender: guarded
rejection_is_fault: true
tags: [usage, off-spec]
sources:
  - https://github.com/anthropics/anthropic-sdk-python/issues/1806
  - https://github.com/earendil-works/pi/issues/6567
  - https://github.com/vybestack/llxprt-code/pull/1860
  - https://github.com/api7/aisix/pull/712
description: >-
  The official types require them, but an example in the API's documentation has none. Compatible servers are reported
  to leave them out of one event or the other, and none out of both. Clients crashed on the missing field and lost the
  answer. llxprt-code and aisix each fixed their reading of such a stream.
wire:
  frames:
    # No usage here, or in message_delta.
    - {event: message_start, data: {type: message_start, message: {id: msg_1, type: message, role: assistant, model: m, content: [], stop_reason: null, stop_sequence: null}}}
    - {event: content_block_start, data: {type: content_block_start, index: 0, content_block: {type: text, text: ""}}}
    - {event: content_block_delta, data: {type: content_block_delta, index: 0, delta: {type: text_delta, text: Hello}}}
    - {event: content_block_stop, data: {type: content_block_stop, index: 0}}
    - {event: message_delta, data: {type: message_delta, delta: {stop_reason: end_turn, stop_sequence: null}}}
    - {event: message_stop, data: {type: message_stop}}
expect:
  text: Hello
  ending: stop
tolerate:
  - {name: rejects-stream, why: "The stream breaks the protocol, so a client may refuse it aloud.", ending: error}
