format: 2
title: A thinking block starts with no signature field
protocol: anthropic-messages
provider: MiniMax
provenance: reconstructed
sender: compatible
rejection_is_fault: true
tags: [reasoning, off-spec]
sources: [https://github.com/decolua/9router/pull/2706, https://github.com/anthropics/anthropic-sdk-csharp/pull/181]
description: >-
  MiniMax leaves out the empty placeholder, and sends the signature in a delta later. A strict client failed the turn on
  the missing field.
wire:
  frames:
    - {event: message_start, data: {type: message_start, message: {id: msg_1, type: message, role: assistant, model: m, content: [], stop_reason: null, stop_sequence: null, usage: {input_tokens: 12, output_tokens: 0}}}}
    # No signature key.
    - {event: content_block_start, data: {type: content_block_start, index: 0, content_block: {type: thinking, thinking: ""}}}
    - {event: content_block_delta, data: {type: content_block_delta, index: 0, delta: {type: thinking_delta, thinking: A greeting.}}}
    - {event: content_block_delta, data: {type: content_block_delta, index: 0, delta: {type: signature_delta, signature: c2lnbmVk}}}
    - {event: content_block_stop, data: {type: content_block_stop, index: 0}}
    - {event: content_block_start, data: {type: content_block_start, index: 1, content_block: {type: text, text: ""}}}
    - {event: content_block_delta, data: {type: content_block_delta, index: 1, delta: {type: text_delta, text: Hello}}}
    - {event: content_block_stop, data: {type: content_block_stop, index: 1}}
    - {event: message_delta, data: {type: message_delta, delta: {stop_reason: end_turn, stop_sequence: null}, usage: {input_tokens: 12, output_tokens: 7}}}
    - {event: message_stop, data: {type: message_stop}}
expect:
  text: Hello
  reasoning: A greeting.
  ending: stop
  usage: {input_tokens: 12, output_tokens: 7}
tolerate:
  - name: rejects-stream
    why: Anthropic's types require the field, and a loud error loses nothing in silence.
    ending: error
