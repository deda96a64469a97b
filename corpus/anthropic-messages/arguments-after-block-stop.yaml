format: 2
title: The rest of a call arrives after its block was stopped
protocol: anthropic-messages
provider: sub2api
provenance: reconstructed
sender: compatible
tags: [late-content, tool-arguments]
sources: [https://github.com/Wei-Shaw/sub2api/pull/4302]
description: >-
  A gateway stopped the first block when a second call began, and then sent more input for the first. Whether or not a
  client takes the late piece, it must not run the call with the early one alone.
wire:
  frames:
    - {event: message_start, data: {type: message_start, message: {id: msg_1, type: message, role: assistant, model: m, content: [], stop_reason: null, stop_sequence: null, usage: {input_tokens: 12, output_tokens: 0}}}}
    - {event: content_block_start, data: {type: content_block_start, index: 0, content_block: {type: tool_use, id: toolu_1, name: lookup, input: {}}}}
    - {event: content_block_delta, data: {type: content_block_delta, index: 0, delta: {type: input_json_delta, partial_json: '{"city":"Par'}}}
    - {event: content_block_stop, data: {type: content_block_stop, index: 0}}
    - {event: content_block_start, data: {type: content_block_start, index: 1, content_block: {type: tool_use, id: toolu_2, name: lookup, input: {}}}}
    # Block 0 is already stopped.
    - {event: content_block_delta, data: {type: content_block_delta, index: 0, delta: {type: input_json_delta, partial_json: 'is"}'}}}
    - {event: content_block_delta, data: {type: content_block_delta, index: 1, delta: {type: input_json_delta, partial_json: '{"city":"Rome"}'}}}
    - {event: content_block_stop, data: {type: content_block_stop, index: 1}}
    - {event: message_delta, data: {type: message_delta, delta: {stop_reason: tool_use, stop_sequence: null}, usage: {input_tokens: 12, output_tokens: 7}}}
    - {event: message_stop, data: {type: message_stop}}
expect:
  tool_calls:
    - {id: toolu_1, name: lookup, input: {city: Paris}}
    - {id: toolu_2, name: lookup, input: {city: Rome}}
  ending: tool_calls
  usage: {input_tokens: 12, output_tokens: 7}
tolerate:
  - name: trusts-block-stop
    why: "The input was broken when its block stopped, so a client may abort the call or fail the turn there."
    tool_calls:
      - {id: toolu_2, name: lookup, input: {city: Rome}}
    unfinished_calls:
      - {id: toolu_1, name: lookup}
