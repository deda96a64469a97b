format: 2
title: The same message_start arrives twice
protocol: anthropic-messages
provider: LiteLLM
provenance: reconstructed
sender: compatible
tags: [envelope]
sources: [https://github.com/BerriAI/litellm/pull/32667]
description: >-
  LiteLLM's proxy opened every stream with two identical events. Strict clients refused the stream. One that accepts it
  must not count the prompt twice.
rejection_is_fault: true
wire:
  frames:
    - {event: message_start, data: {type: message_start, message: {id: msg_1, type: message, role: assistant, model: m, content: [], stop_reason: null, stop_sequence: null, usage: {input_tokens: 12, output_tokens: 0}}}}
    # The same id again.
    - {event: message_start, data: {type: message_start, message: {id: msg_1, type: message, role: assistant, model: m, content: [], stop_reason: null, stop_sequence: null, usage: {input_tokens: 12, output_tokens: 0}}}}
    - {event: content_block_start, data: {type: content_block_start, index: 0, content_block: {type: text, text: ""}}}
    - {event: content_block_delta, data: {type: content_block_delta, index: 0, delta: {type: text_delta, text: Hello}}}
    - {event: content_block_stop, data: {type: content_block_stop, index: 0}}
    - {event: message_delta, data: {type: message_delta, delta: {stop_reason: end_turn, stop_sequence: null}, usage: {input_tokens: 12, output_tokens: 7}}}
    - {event: message_stop, data: {type: message_stop}}
expect:
  text: Hello
  ending: stop
  usage: {input_tokens: 12, output_tokens: 7}
tolerate:
  - {name: rejects-stream, why: "The stream breaks the protocol, so a client may refuse it aloud.", ending: error}
