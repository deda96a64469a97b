format: 2
title: An error event arrives in the middle of a call
protocol: anthropic-messages
provider: Anthropic
provenance: reconstructed
sender: vendor
tags: [errors, tool-arguments]
sources: [https://github.com/brightwave-inc/tidebreak/pull/1122]
description: >-
  An outage can begin in the middle of a call. A client skipped the event and took the end of the body for the end of
  the turn. It handed on the cut call as if the model had finished it.
wire:
  frames:
    - {event: message_start, data: {type: message_start, message: {id: msg_1, type: message, role: assistant, model: m, content: [], stop_reason: null, stop_sequence: null, usage: {input_tokens: 12, output_tokens: 0}}}}
    - {event: content_block_start, data: {type: content_block_start, index: 0, content_block: {type: tool_use, id: toolu_1, name: lookup, input: {}}}}
    - {event: content_block_delta, data: {type: content_block_delta, index: 0, delta: {type: input_json_delta, partial_json: '{"city":"Par'}}}
    # The call is still open.
    - {event: error, data: {type: error, error: {type: api_error, message: Internal server error}}}
expect:
  unfinished_calls:
    - {id: toolu_1, name: lookup}
  ending: error
  error: Internal server error
