format: 2
title: A stop sequence ends the answer
protocol: anthropic-messages
provider: Anthropic
provenance: reconstructed
sender: vendor
tags: [endings]
sources: [https://github.com/braintrustdata/lingua/blob/75f55048ff58a75d000e79bf42b5367bda2ea202/payloads/snapshots/stopSequencesParam/anthropic/response-streaming.json]
description: >-
  This is a normal ending under another word. The sequence that matched is named beside it, and is no part of the text.
wire:
  frames:
    - {event: message_start, data: {type: message_start, message: {id: msg_1, type: message, role: assistant, model: m, content: [], stop_reason: null, stop_sequence: null, usage: {input_tokens: 12, output_tokens: 0}}}}
    - {event: content_block_start, data: {type: content_block_start, index: 0, content_block: {type: text, text: ""}}}
    - {event: content_block_delta, data: {type: content_block_delta, index: 0, delta: {type: text_delta, text: "1, 2, "}}}
    - {event: content_block_stop, data: {type: content_block_stop, index: 0}}
    # As normal as end_turn.
    - {event: message_delta, data: {type: message_delta, delta: {stop_reason: stop_sequence, stop_sequence: "3"}, usage: {input_tokens: 12, output_tokens: 7}}}
    - {event: message_stop, data: {type: message_stop}}
expect:
  text: "1, 2, "
  ending: stop
  usage: {input_tokens: 12, output_tokens: 7}
