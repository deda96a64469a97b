format: 2
title: A call with one empty delta follows one with arguments
protocol: anthropic-messages
provenance: synthetic
sender: vendor
tags: [tool-arguments, tool-identity]
sources: [https://github.com/BerriAI/litellm/issues/5063]
description: >-
  Anthropic gives a call with no arguments one empty delta, as the report shows for a call on its own. Here it is the
  second of two. It must not vanish, nor inherit the first call's input.
wire:
  frames:
    - {event: message_start, data: {type: message_start, message: {id: msg_1, type: message, role: assistant, model: m, content: [], stop_reason: null, stop_sequence: null, usage: {input_tokens: 12, output_tokens: 0}}}}
    - {event: content_block_start, data: {type: content_block_start, index: 0, content_block: {type: tool_use, id: toolu_1, name: lookup, input: {}}}}
    - {event: content_block_delta, data: {type: content_block_delta, index: 0, delta: {type: input_json_delta, partial_json: '{"city":"Paris"}'}}}
    - {event: content_block_stop, data: {type: content_block_stop, index: 0}}
    - {event: content_block_start, data: {type: content_block_start, index: 1, content_block: {type: tool_use, id: toolu_2, name: list_cities, input: {}}}}
    # All the input that there is.
    - {event: content_block_delta, data: {type: content_block_delta, index: 1, delta: {type: input_json_delta, partial_json: ""}}}
    - {event: content_block_stop, data: {type: content_block_stop, index: 1}}
    - {event: message_delta, data: {type: message_delta, delta: {stop_reason: tool_use, stop_sequence: null}, usage: {input_tokens: 12, output_tokens: 7}}}
    - {event: message_stop, data: {type: message_stop}}
expect:
  tool_calls:
    - {id: toolu_1, name: lookup, input: {city: Paris}}
    - {id: toolu_2, name: list_cities, input: {}}
  ending: tool_calls
  usage: {input_tokens: 12, output_tokens: 7}
