format: 2
title: Comment lines keep the connection alive
protocol: anthropic-messages
provider: fleet-harness
provenance: reconstructed
sender: compatible
tags: [framing]
sources: [https://github.com/sbluemin/fleet-harness/pull/524]
description: >-
  This gateway sends comments between events to keep a quiet stream open. A comment can be a block of its own, or one
  line before the next event. It carries no data, and neither does the blank line after it.
wire:
  frames:
    - raw: ": connected\n\n"
    - {event: message_start, data: {type: message_start, message: {id: msg_1, type: message, role: assistant, model: m, content: [], stop_reason: null, stop_sequence: null, usage: {input_tokens: 12, output_tokens: 0}}}}
    - {event: content_block_start, data: {type: content_block_start, index: 0, content_block: {type: text, text: ""}}}
    # No blank line parts this comment from the event.
    - raw: ": keep-alive\nevent: content_block_delta\ndata: {\"type\":\"content_block_delta\",\"index\":0,\"delta\":{\"type\":\"text_delta\",\"text\":\"Hello\"}}\n\n"
    - {event: content_block_stop, data: {type: content_block_stop, index: 0}}
    - {event: message_delta, data: {type: message_delta, delta: {stop_reason: end_turn, stop_sequence: null}, usage: {input_tokens: 12, output_tokens: 7}}}
    - {event: message_stop, data: {type: message_stop}}
expect:
  text: Hello
  ending: stop
  usage: {input_tokens: 12, output_tokens: 7}
