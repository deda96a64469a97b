format: 2
title: The model pauses in the middle of its answer
protocol: anthropic-messages
provenance: synthetic
sender: vendor
tags: [timing]
description: >-
  Any model takes time between deltas. The rest is sent only once the application has some text, so a client that
  gathers the whole answer first waits in vain.
modes: [live]
wire:
  frames:
    - {event: message_start, data: {type: message_start, message: {id: msg_1, type: message, role: assistant, model: m, content: [], stop_reason: null, stop_sequence: null, usage: {input_tokens: 9, output_tokens: 0}}}}
    - {event: content_block_start, data: {type: content_block_start, index: 0, content_block: {type: text, text: ""}}}
    - {event: content_block_delta, data: {type: content_block_delta, index: 0, delta: {type: text_delta, text: "I will "}}}
    - {event: content_block_delta, data: {type: content_block_delta, index: 0, delta: {type: text_delta, text: "look that "}}}
    - {event: content_block_delta, data: {type: content_block_delta, index: 0, delta: {type: text_delta, text: up for you}}}
    - {event: content_block_delta, data: {type: content_block_delta, index: 0, delta: {type: text_delta, text: " now."}}}
    - {event: content_block_stop, data: {type: content_block_stop, index: 0}}
    - {event: message_delta, data: {type: message_delta, delta: {stop_reason: end_turn, stop_sequence: null}, usage: {input_tokens: 9, output_tokens: 6}}}
    - {event: message_stop, data: {type: message_stop}}
  hold: {after: 5, until: text}
expect:
  text: I will look that up for you now.
  ending: stop
  usage: {input_tokens: 9, output_tokens: 6}
