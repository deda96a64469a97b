format: 2
title: The stop reason is a word that no SDK lists
protocol: anthropic-messages
provenance: reconstructed
sender: guarded
tags: [endings, off-spec]
sources: [https://github.com/open-gsd/gsd-pi/pull/2042]
description: >-
  The list of stop reasons grows. gsd-pi threw on any that it did not know, and now ends the turn with an error that
  gives the reason. The word here is made up, as is the one in that fix.
wire:
  frames:
    - {event: message_start, data: {type: message_start, message: {id: msg_1, type: message, role: assistant, model: m, content: [], stop_reason: null, stop_sequence: null, usage: {input_tokens: 12, output_tokens: 0}}}}
    - {event: content_block_start, data: {type: content_block_start, index: 0, content_block: {type: text, text: ""}}}
    - {event: content_block_delta, data: {type: content_block_delta, index: 0, delta: {type: text_delta, text: Hello}}}
    - {event: content_block_stop, data: {type: content_block_stop, index: 0}}
    # Not in the official list.
    - {event: message_delta, data: {type: message_delta, delta: {stop_reason: turn_complete, stop_sequence: null}, usage: {input_tokens: 12, output_tokens: 7}}}
    - {event: message_stop, data: {type: message_stop}}
expect:
  text: Hello
  ending: other
  usage: {input_tokens: 12, output_tokens: 7}
tolerate:
  - {name: rejects-stream, why: "An unknown word may mean that the answer is not whole, so a client may report it as an error.", ending: error}
