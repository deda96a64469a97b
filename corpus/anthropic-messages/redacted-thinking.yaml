format: 2
title: A thinking block is opaque data
protocol: anthropic-messages
provider: Anthropic
provenance: reconstructed
sender: vendor
tags: [reasoning, history]
sources: [https://github.com/anomalyco/opencode/pull/38614, https://github.com/Dicklesworthstone/pi_agent_rust/pull/80]
description: >-
  The whole block is in its start event. Clients dropped it, or crashed on its type. Its data is not shown, and goes
  back unchanged or, since the turn is finished, not at all.
model: claude-sonnet-4-6
wire:
  frames:
    - {event: message_start, data: {type: message_start, message: {id: msg_1, type: message, role: assistant, model: claude-sonnet-4-6, content: [], stop_reason: null, stop_sequence: null, usage: {input_tokens: 12, output_tokens: 0}}}}
    # No deltas follow, and the data is not for people.
    - {event: content_block_start, data: {type: content_block_start, index: 0, content_block: {type: redacted_thinking, data: b3BhcXVl}}}
    - {event: content_block_stop, data: {type: content_block_stop, index: 0}}
    - {event: content_block_start, data: {type: content_block_start, index: 1, content_block: {type: text, text: ""}}}
    - {event: content_block_delta, data: {type: content_block_delta, index: 1, delta: {type: text_delta, text: Hello}}}
    - {event: content_block_stop, data: {type: content_block_stop, index: 1}}
    - {event: message_delta, data: {type: message_delta, delta: {stop_reason: end_turn, stop_sequence: null}, usage: {input_tokens: 12, output_tokens: 7}}}
    - {event: message_stop, data: {type: message_stop}}
expect:
  text: Hello
  ending: stop
  usage: {input_tokens: 12, output_tokens: 7}
next: [thinking-changed]
