format: 2
title: A refusal while a call is pending
protocol: anthropic-messages
provider: Anthropic
provenance: reconstructed
sender: vendor
tags: [endings, tool-arguments]
sources: [https://github.com/laravel/ai/pull/881]
description: >-
  The turn is refused part of the way through a call. A client dropped the call and ended the turn with no text and no
  error.
wire:
  frames:
    - {event: message_start, data: {type: message_start, message: {id: msg_1, type: message, role: assistant, model: m, content: [], stop_reason: null, stop_sequence: null, usage: {input_tokens: 12, output_tokens: 0}}}}
    - {event: content_block_start, data: {type: content_block_start, index: 0, content_block: {type: tool_use, id: toolu_1, name: lookup, input: {}}}}
    - {event: content_block_delta, data: {type: content_block_delta, index: 0, delta: {type: input_json_delta, partial_json: '{"city":"Par'}}}
    # The call is still open.
    - {event: message_delta, data: {type: message_delta, delta: {stop_reason: refusal, stop_sequence: null, stop_details: {type: refusal, category: general_harms, explanation: null}}, usage: {input_tokens: 12, output_tokens: 7}}}
    - {event: message_stop, data: {type: message_stop}}
expect:
  unfinished_calls:
    - {id: toolu_1, name: lookup}
  ending: content_filter
  usage: {input_tokens: 12, output_tokens: 7}
