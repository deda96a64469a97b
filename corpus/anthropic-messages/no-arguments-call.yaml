format: 2
title: A call with no arguments has one empty delta
protocol: anthropic-messages
provider: Anthropic
provenance: reconstructed
sender: vendor
tags: [tool-arguments]
sources: [https://github.com/BerriAI/litellm/issues/5063]
description: >-
  The pieces of input join to an empty string, and not to an empty object. Clients parsed that as JSON and threw.
non_streamed: true
wire:
  frames:
    - {event: message_start, data: {type: message_start, message: {id: msg_1, type: message, role: assistant, model: m, content: [], stop_reason: null, stop_sequence: null, usage: {input_tokens: 12, output_tokens: 0}}}}
    - {event: content_block_start, data: {type: content_block_start, index: 0, content_block: {type: tool_use, id: toolu_1, name: lookup, input: {}}}}
    # All the input that there is.
    - {event: content_block_delta, data: {type: content_block_delta, index: 0, delta: {type: input_json_delta, partial_json: ""}}}
    - {event: content_block_stop, data: {type: content_block_stop, index: 0}}
    - {event: message_delta, data: {type: message_delta, delta: {stop_reason: tool_use, stop_sequence: null}, usage: {input_tokens: 12, output_tokens: 7}}}
    - {event: message_stop, data: {type: message_stop}}
expect:
  tool_calls:
    - {id: toolu_1, name: lookup, input: {}}
  ending: tool_calls
  usage: {input_tokens: 12, output_tokens: 7}
