format: 2
title: A whole call, and the stop reason end_turn
protocol: anthropic-messages
provider: Bifrost
provenance: reconstructed
sender: compatible
tags: [endings, tool-identity]
sources: [https://github.com/can1357/oh-my-pi/pull/12224, https://github.com/maximhq/bifrost/issues/6123]
description: >-
  Bifrost and oh-my-pi's gateway said end_turn for a turn that had a call. Clients that run tools only on tool_use never
  ran it.
wire:
  frames:
    - {event: message_start, data: {type: message_start, message: {id: msg_1, type: message, role: assistant, model: m, content: [], stop_reason: null, stop_sequence: null, usage: {input_tokens: 12, output_tokens: 0}}}}
    - {event: content_block_start, data: {type: content_block_start, index: 0, content_block: {type: tool_use, id: toolu_1, name: lookup, input: {}}}}
    - {event: content_block_delta, data: {type: content_block_delta, index: 0, delta: {type: input_json_delta, partial_json: '{"city":"Paris"}'}}}
    - {event: content_block_stop, data: {type: content_block_stop, index: 0}}
    # Not tool_use.
    - {event: message_delta, data: {type: message_delta, delta: {stop_reason: end_turn, stop_sequence: null}, usage: {input_tokens: 12, output_tokens: 7}}}
    - {event: message_stop, data: {type: message_stop}}
expect:
  tool_calls:
    - {id: toolu_1, name: lookup, input: {city: Paris}}
  ending: stop
  usage: {input_tokens: 12, output_tokens: 7}
