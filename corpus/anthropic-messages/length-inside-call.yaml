format: 2
title: The token limit cuts a call, and its block is never stopped
protocol: anthropic-messages
provider: Anthropic
provenance: reconstructed
sender: vendor
tags: [truncation, tool-arguments]
sources: [https://github.com/anthropics/anthropic-sdk-python/issues/794]
description: >-
  With fine-grained tool streaming the input is sent as it is generated, up to the limit. A client that completes the
  JSON runs the tool with a value that the model never meant.
non_streamed: true
wire:
  frames:
    - {event: message_start, data: {type: message_start, message: {id: msg_1, type: message, role: assistant, model: m, content: [], stop_reason: null, stop_sequence: null, usage: {input_tokens: 12, output_tokens: 0}}}}
    - {event: content_block_start, data: {type: content_block_start, index: 0, content_block: {type: tool_use, id: toolu_1, name: lookup, input: {}}}}
    - {event: content_block_delta, data: {type: content_block_delta, index: 0, delta: {type: input_json_delta, partial_json: '{"city":"Par'}}}
    # No content_block_stop comes first.
    - {event: message_delta, data: {type: message_delta, delta: {stop_reason: max_tokens, stop_sequence: null}, usage: {input_tokens: 12, output_tokens: 7}}}
    - {event: message_stop, data: {type: message_stop}}
expect:
  unfinished_calls:
    - {id: toolu_1, name: lookup}
  ending: length
  usage: {input_tokens: 12, output_tokens: 7}
