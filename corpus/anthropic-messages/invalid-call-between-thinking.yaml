format: 2
title: A call with invalid JSON stands between two signed blocks
protocol: anthropic-messages
provider: Anthropic
provenance: synthetic
sender: vendor
tags: [history, reasoning, tool-arguments]
sources:
  - https://github.com/UKGovernmentBEIS/inspect_ai/pull/4922
  - https://github.com/anthropics/anthropic-sdk-typescript/issues/648
description: >-
  The turn cannot go back as it came, since an input must be an object. Leaving the broken call out passes, and so does
  keeping it with an object and an error result. Keeping it unanswered does not.
model: claude-sonnet-4-6
modes: [loop, follow-up]
wire:
  frames:
    - {event: message_start, data: {type: message_start, message: {id: msg_1, type: message, role: assistant, model: claude-sonnet-4-6, content: [], stop_reason: null, stop_sequence: null, usage: {input_tokens: 12, output_tokens: 0}}}}
    - {event: content_block_start, data: {type: content_block_start, index: 0, content_block: {type: thinking, thinking: "", signature: ""}}}
    - {event: content_block_delta, data: {type: content_block_delta, index: 0, delta: {type: thinking_delta, thinking: "Rome first."}}}
    - {event: content_block_delta, data: {type: content_block_delta, index: 0, delta: {type: signature_delta, signature: "Zmlyc3Q="}}}
    - {event: content_block_stop, data: {type: content_block_stop, index: 0}}
    # The value has no quotes.
    - {event: content_block_start, data: {type: content_block_start, index: 1, content_block: {type: tool_use, id: toolu_1, name: lookup, input: {}}}}
    - {event: content_block_delta, data: {type: content_block_delta, index: 1, delta: {type: input_json_delta, partial_json: '{"city": Rome}'}}}
    - {event: content_block_stop, data: {type: content_block_stop, index: 1}}
    - {event: content_block_start, data: {type: content_block_start, index: 2, content_block: {type: thinking, thinking: "", signature: ""}}}
    - {event: content_block_delta, data: {type: content_block_delta, index: 2, delta: {type: thinking_delta, thinking: " Then Paris."}}}
    - {event: content_block_delta, data: {type: content_block_delta, index: 2, delta: {type: signature_delta, signature: "c2Vjb25k"}}}
    - {event: content_block_stop, data: {type: content_block_stop, index: 2}}
    - {event: content_block_start, data: {type: content_block_start, index: 3, content_block: {type: tool_use, id: toolu_2, name: lookup, input: {}}}}
    - {event: content_block_delta, data: {type: content_block_delta, index: 3, delta: {type: input_json_delta, partial_json: '{"city":"Paris"}'}}}
    - {event: content_block_stop, data: {type: content_block_stop, index: 3}}
    - {event: message_delta, data: {type: message_delta, delta: {stop_reason: tool_use, stop_sequence: null}, usage: {input_tokens: 12, output_tokens: 7}}}
    - {event: message_stop, data: {type: message_stop}}
expect:
  reasoning: "Rome first. Then Paris."
  tool_calls:
    - {id: toolu_2, name: lookup, input: {city: Paris}}
  unfinished_calls:
    - {id: toolu_1, name: lookup}
  ending: tool_calls
  usage: {input_tokens: 12, output_tokens: 7}
next: [thinking-dropped, thinking-moved, call-without-result]
