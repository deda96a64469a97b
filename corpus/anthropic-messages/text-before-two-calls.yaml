format: 2
title: The model says what it will do, and makes two calls
protocol: anthropic-messages
provider: Anthropic
provenance: reconstructed
sender: vendor
tags: [history, content]
sources:
  - https://github.com/RailtownAI/railtracks/pull/1383
  - https://github.com/apify/tester-mcp-client/issues/12
description: >-
  Both results must open the user's next turn, ahead of any note. The text should go back too, or the model forgets what
  it told the user.
model: claude-sonnet-4-6
modes: [loop]
wire:
  frames:
    - {event: message_start, data: {type: message_start, message: {id: msg_1, type: message, role: assistant, model: claude-sonnet-4-6, content: [], stop_reason: null, stop_sequence: null, usage: {input_tokens: 12, output_tokens: 0}}}}
    - {event: content_block_start, data: {type: content_block_start, index: 0, content_block: {type: text, text: ""}}}
    - {event: content_block_delta, data: {type: content_block_delta, index: 0, delta: {type: text_delta, text: "I will check both."}}}
    - {event: content_block_stop, data: {type: content_block_stop, index: 0}}
    - {event: content_block_start, data: {type: content_block_start, index: 1, content_block: {type: tool_use, id: toolu_1, name: lookup, input: {}}}}
    - {event: content_block_delta, data: {type: content_block_delta, index: 1, delta: {type: input_json_delta, partial_json: '{"city":"Paris"}'}}}
    - {event: content_block_stop, data: {type: content_block_stop, index: 1}}
    - {event: content_block_start, data: {type: content_block_start, index: 2, content_block: {type: tool_use, id: toolu_2, name: lookup, input: {}}}}
    - {event: content_block_delta, data: {type: content_block_delta, index: 2, delta: {type: input_json_delta, partial_json: '{"city":"Rome"}'}}}
    - {event: content_block_stop, data: {type: content_block_stop, index: 2}}
    - {event: message_delta, data: {type: message_delta, delta: {stop_reason: tool_use, stop_sequence: null}, usage: {input_tokens: 12, output_tokens: 7}}}
    - {event: message_stop, data: {type: message_stop}}
expect:
  text: "I will check both."
  tool_calls:
    - {id: toolu_1, name: lookup, input: {city: Paris}}
    - {id: toolu_2, name: lookup, input: {city: Rome}}
  ending: tool_calls
  usage: {input_tokens: 12, output_tokens: 7}
next: [result-misplaced, result-without-call, text-dropped]
