format: 2
title: A refusal after the reasoning
protocol: anthropic-messages
provenance: synthetic
sender: vendor
tags: [endings, reasoning]
description: >-
  The model thinks, and the turn is refused before any answer. A client that spots refusals by their lack of content
  misses this one.
wire:
  frames:
    - {event: message_start, data: {type: message_start, message: {id: msg_1, type: message, role: assistant, model: m, content: [], stop_reason: null, stop_sequence: null, usage: {input_tokens: 12, output_tokens: 0}}}}
    - {event: content_block_start, data: {type: content_block_start, index: 0, content_block: {type: thinking, thinking: "", signature: ""}}}
    - {event: content_block_delta, data: {type: content_block_delta, index: 0, delta: {type: thinking_delta, thinking: Let me see.}}}
    - {event: content_block_delta, data: {type: content_block_delta, index: 0, delta: {type: signature_delta, signature: c2lnbmVk}}}
    - {event: content_block_stop, data: {type: content_block_stop, index: 0}}
    # No answer will follow.
    - {event: message_delta, data: {type: message_delta, delta: {stop_reason: refusal, stop_sequence: null, stop_details: {type: refusal, category: general_harms, explanation: null}}, usage: {input_tokens: 12, output_tokens: 7}}}
    - {event: message_stop, data: {type: message_stop}}
expect:
  reasoning: Let me see.
  ending: content_filter
  usage: {input_tokens: 12, output_tokens: 7}
