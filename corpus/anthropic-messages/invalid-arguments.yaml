format: 2
title: A call ends normally, but its input is not JSON
protocol: anthropic-messages
provider: Anthropic
provenance: reconstructed
sender: vendor
rejection_is_fault: true
tags: [tool-arguments]
sources: [https://github.com/dust-tt/dust/pull/24414, https://github.com/strands-agents/harness-sdk/pull/2397]
description: >-
  With fine-grained tool streaming the server does not validate the input. Clients crashed with a bare parse error, or
  ran the tool with an empty object in its place.
wire:
  frames:
    - {event: message_start, data: {type: message_start, message: {id: msg_1, type: message, role: assistant, model: m, content: [], stop_reason: null, stop_sequence: null, usage: {input_tokens: 12, output_tokens: 0}}}}
    - {event: content_block_start, data: {type: content_block_start, index: 0, content_block: {type: tool_use, id: toolu_1, name: lookup, input: {}}}}
    # The value has no quotes.
    - {event: content_block_delta, data: {type: content_block_delta, index: 0, delta: {type: input_json_delta, partial_json: '{"city": Paris}'}}}
    - {event: content_block_stop, data: {type: content_block_stop, index: 0}}
    - {event: message_delta, data: {type: message_delta, delta: {stop_reason: tool_use, stop_sequence: null}, usage: {input_tokens: 12, output_tokens: 7}}}
    - {event: message_stop, data: {type: message_stop}}
expect:
  unfinished_calls:
    - {id: toolu_1, name: lookup}
  ending: tool_calls
  usage: {input_tokens: 12, output_tokens: 7}
tolerate:
  - name: repairs-losslessly
    why: Quoting the bare word loses nothing and adds nothing.
    tool_calls:
      - {id: toolu_1, name: lookup, input: {city: Paris}}
    unfinished_calls: []
