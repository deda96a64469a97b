format: 2
title: The token limit cuts a call between two arguments, and its block is stopped
protocol: anthropic-messages
provider: Anthropic
provenance: reconstructed
sender: vendor
tags: [truncation, tool-arguments]
sources: [https://github.com/pydantic/pydantic-ai/issues/3118, https://github.com/deepset-ai/haystack-core-integrations/pull/3982]
description: >-
  The argument that was being written is left out, and so is the closing brace. What remains looks whole to a lenient
  parser, and a client ran the tool with the keys that had arrived.
wire:
  frames:
    - {event: message_start, data: {type: message_start, message: {id: msg_1, type: message, role: assistant, model: m, content: [], stop_reason: null, stop_sequence: null, usage: {input_tokens: 12, output_tokens: 0}}}}
    - {event: content_block_start, data: {type: content_block_start, index: 0, content_block: {type: tool_use, id: toolu_1, name: lookup, input: {}}}}
    - {event: content_block_delta, data: {type: content_block_delta, index: 0, delta: {type: input_json_delta, partial_json: '{"city":"Paris"'}}}
    # The block stops, but its JSON does not.
    - {event: content_block_stop, data: {type: content_block_stop, index: 0}}
    - {event: message_delta, data: {type: message_delta, delta: {stop_reason: max_tokens, stop_sequence: null}, usage: {input_tokens: 12, output_tokens: 7}}}
    - {event: message_stop, data: {type: message_stop}}
expect:
  unfinished_calls:
    - {id: toolu_1, name: lookup}
  ending: length
  usage: {input_tokens: 12, output_tokens: 7}
