format: 2
title: A piece of input is addressed to a block that never started
protocol: anthropic-messages
provider: sub2api
provenance: reconstructed
sender: compatible
tags: [tool-identity, tool-arguments]
sources: [https://github.com/Wei-Shaw/sub2api/issues/4193]
description: >-
  With parallel calls, sub2api sent input under an index that it had not opened, and a client aborted the turn. The
  piece must not be added to another call, or become one.
rejection_is_fault: true
wire:
  frames:
    - {event: message_start, data: {type: message_start, message: {id: msg_1, type: message, role: assistant, model: m, content: [], stop_reason: null, stop_sequence: null, usage: {input_tokens: 12, output_tokens: 0}}}}
    - {event: content_block_start, data: {type: content_block_start, index: 0, content_block: {type: tool_use, id: toolu_1, name: lookup, input: {}}}}
    - {event: content_block_delta, data: {type: content_block_delta, index: 0, delta: {type: input_json_delta, partial_json: '{"city":"Paris"}'}}}
    - {event: content_block_stop, data: {type: content_block_stop, index: 0}}
    - {event: content_block_start, data: {type: content_block_start, index: 1, content_block: {type: tool_use, id: toolu_2, name: lookup, input: {}}}}
    - {event: content_block_delta, data: {type: content_block_delta, index: 1, delta: {type: input_json_delta, partial_json: '{"city":"Rome"}'}}}
    - {event: content_block_stop, data: {type: content_block_stop, index: 1}}
    # There is no block 2.
    - {event: content_block_delta, data: {type: content_block_delta, index: 2, delta: {type: input_json_delta, partial_json: '{"city":"Rome"}'}}}
    - {event: message_delta, data: {type: message_delta, delta: {stop_reason: tool_use, stop_sequence: null}, usage: {input_tokens: 12, output_tokens: 7}}}
    - {event: message_stop, data: {type: message_stop}}
expect:
  tool_calls:
    - {id: toolu_1, name: lookup, input: {city: Paris}}
    - {id: toolu_2, name: lookup, input: {city: Rome}}
  ending: tool_calls
  usage: {input_tokens: 12, output_tokens: 7}
tolerate:
  - {name: rejects-stream, why: "The stream breaks the protocol, so a client may refuse it aloud.", ending: error}
