format: 2
title: A refusal with no content at all
protocol: anthropic-messages
provider: Anthropic
provenance: reconstructed
sender: vendor
tags: [endings]
sources: [https://github.com/mozilla-ai/any-llm/pull/1306]
description: >-
  The message has no blocks, and only its stop reason says why. A client reported a normal completion.
non_streamed: true
wire:
  frames:
    - {event: message_start, data: {type: message_start, message: {id: msg_1, type: message, role: assistant, model: m, content: [], stop_reason: null, stop_sequence: null, usage: {input_tokens: 12, output_tokens: 0}}}}
    # The only sign of the refusal.
    - {event: message_delta, data: {type: message_delta, delta: {stop_reason: refusal, stop_sequence: null, stop_details: {type: refusal, category: general_harms, explanation: null}}, usage: {input_tokens: 12, output_tokens: 7}}}
    - {event: message_stop, data: {type: message_stop}}
expect:
  ending: content_filter
  usage: {input_tokens: 12, output_tokens: 7}
