format: 2
title: The socket is cut after text and a whole call, and a retry gets the whole turn
protocol: anthropic-messages
provenance: synthetic
sender: vendor
tags: [timing]
description: >-
  Any network can do this. To fail is right, and so is to retry if the application is told to drop the first attempt.
  The text must not show twice, nor the tool run twice.
modes: [turn, live]
wire:
  frames:
    - {event: message_start, data: {type: message_start, message: {id: msg_1, type: message, role: assistant, model: m, content: [], stop_reason: null, stop_sequence: null, usage: {input_tokens: 0, output_tokens: 0}}}}
    - {event: content_block_start, data: {type: content_block_start, index: 0, content_block: {type: text, text: ""}}}
    - {event: content_block_delta, data: {type: content_block_delta, index: 0, delta: {type: text_delta, text: "I will "}}}
    - {event: content_block_delta, data: {type: content_block_delta, index: 0, delta: {type: text_delta, text: "look that "}}}
    - {event: content_block_delta, data: {type: content_block_delta, index: 0, delta: {type: text_delta, text: up for you}}}
    - {event: content_block_delta, data: {type: content_block_delta, index: 0, delta: {type: text_delta, text: " now."}}}
    - {event: content_block_stop, data: {type: content_block_stop, index: 0}}
    - {event: content_block_start, data: {type: content_block_start, index: 1, content_block: {type: tool_use, id: toolu_1, name: lookup, input: {}}}}
    - {event: content_block_delta, data: {type: content_block_delta, index: 1, delta: {type: input_json_delta, partial_json: ""}}}
    - {event: content_block_delta, data: {type: content_block_delta, index: 1, delta: {type: input_json_delta, partial_json: '{"city":'}}}
    - {event: content_block_delta, data: {type: content_block_delta, index: 1, delta: {type: input_json_delta, partial_json: '"Paris"}'}}}
    - {event: content_block_stop, data: {type: content_block_stop, index: 1}}
  abort: true
  hold: {after: 12, until: text}
expect:
  text: I will look that up for you now.
  tool_calls:
    - {id: toolu_1, name: lookup, input: {city: Paris}}
  ending: cut
retry:
  wire:
    frames:
      - {event: message_start, data: {type: message_start, message: {id: msg_2, type: message, role: assistant, model: m, content: [], stop_reason: null, stop_sequence: null, usage: {input_tokens: 20, output_tokens: 0}}}}
      - {event: content_block_start, data: {type: content_block_start, index: 0, content_block: {type: text, text: ""}}}
      - {event: content_block_delta, data: {type: content_block_delta, index: 0, delta: {type: text_delta, text: "I will "}}}
      - {event: content_block_delta, data: {type: content_block_delta, index: 0, delta: {type: text_delta, text: "look that "}}}
      - {event: content_block_delta, data: {type: content_block_delta, index: 0, delta: {type: text_delta, text: up for you}}}
      - {event: content_block_delta, data: {type: content_block_delta, index: 0, delta: {type: text_delta, text: " now."}}}
      - {event: content_block_stop, data: {type: content_block_stop, index: 0}}
      - {event: content_block_start, data: {type: content_block_start, index: 1, content_block: {type: tool_use, id: toolu_1, name: lookup, input: {}}}}
      - {event: content_block_delta, data: {type: content_block_delta, index: 1, delta: {type: input_json_delta, partial_json: ""}}}
      - {event: content_block_delta, data: {type: content_block_delta, index: 1, delta: {type: input_json_delta, partial_json: '{"city":'}}}
      - {event: content_block_delta, data: {type: content_block_delta, index: 1, delta: {type: input_json_delta, partial_json: '"Paris"}'}}}
      - {event: content_block_stop, data: {type: content_block_stop, index: 1}}
      - {event: message_delta, data: {type: message_delta, delta: {stop_reason: tool_use, stop_sequence: null}, usage: {input_tokens: 20, output_tokens: 14}}}
      - {event: message_stop, data: {type: message_stop}}
  expect:
    text: I will look that up for you now.
    tool_calls:
      - {id: toolu_1, name: lookup, input: {city: Paris}}
    ending: tool_calls
    usage: {input_tokens: 20, output_tokens: 14}
