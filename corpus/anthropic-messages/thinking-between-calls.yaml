format: 2
title: The model thinks before each of two calls
protocol: anthropic-messages
provider: Anthropic
provenance: reconstructed
sender: vendor
tags: [history, reasoning]
sources: [https://github.com/UKGovernmentBEIS/inspect_ai/pull/4922]
description: >-
  A client kept thinking and calls in separate lists, and sent both thinking blocks ahead of both calls. Anthropic
  refuses that as a modified turn.
model: claude-sonnet-4-6
wire:
  frames:
    - {event: message_start, data: {type: message_start, message: {id: msg_1, type: message, role: assistant, model: claude-sonnet-4-6, content: [], stop_reason: null, stop_sequence: null, usage: {input_tokens: 12, output_tokens: 0}}}}
    - {event: content_block_start, data: {type: content_block_start, index: 0, content_block: {type: thinking, thinking: "", signature: ""}}}
    - {event: content_block_delta, data: {type: content_block_delta, index: 0, delta: {type: thinking_delta, thinking: "Paris first."}}}
    - {event: content_block_delta, data: {type: content_block_delta, index: 0, delta: {type: signature_delta, signature: "Zmlyc3Q="}}}
    - {event: content_block_stop, data: {type: content_block_stop, index: 0}}
    - {event: content_block_start, data: {type: content_block_start, index: 1, content_block: {type: tool_use, id: toolu_1, name: lookup, input: {}}}}
    - {event: content_block_delta, data: {type: content_block_delta, index: 1, delta: {type: input_json_delta, partial_json: '{"city":"Paris"}'}}}
    - {event: content_block_stop, data: {type: content_block_stop, index: 1}}
    # This block must stay after the first call.
    - {event: content_block_start, data: {type: content_block_start, index: 2, content_block: {type: thinking, thinking: "", signature: ""}}}
    - {event: content_block_delta, data: {type: content_block_delta, index: 2, delta: {type: thinking_delta, thinking: " Then Rome."}}}
    - {event: content_block_delta, data: {type: content_block_delta, index: 2, delta: {type: signature_delta, signature: "c2Vjb25k"}}}
    - {event: content_block_stop, data: {type: content_block_stop, index: 2}}
    - {event: content_block_start, data: {type: content_block_start, index: 3, content_block: {type: tool_use, id: toolu_2, name: lookup, input: {}}}}
    - {event: content_block_delta, data: {type: content_block_delta, index: 3, delta: {type: input_json_delta, partial_json: '{"city":"Rome"}'}}}
    - {event: content_block_stop, data: {type: content_block_stop, index: 3}}
    - {event: message_delta, data: {type: message_delta, delta: {stop_reason: tool_use, stop_sequence: null}, usage: {input_tokens: 12, output_tokens: 7}}}
    - {event: message_stop, data: {type: message_stop}}
expect:
  reasoning: "Paris first. Then Rome."
  tool_calls:
    - {id: toolu_1, name: lookup, input: {city: Paris}}
    - {id: toolu_2, name: lookup, input: {city: Rome}}
  ending: tool_calls
  usage: {input_tokens: 12, output_tokens: 7}
next: [thinking-dropped, thinking-moved]
