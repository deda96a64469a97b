format: 2
title: A thinking block has a signature and no text
protocol: anthropic-messages
provider: Anthropic
provenance: reconstructed
sender: vendor
tags: [reasoning, history]
sources: [https://github.com/simonw/llm-anthropic/issues/81]
description: >-
  When the display of thinking is omitted, the block is empty but still signed. The signature is not reasoning. The
  block must go back with the result of the call, as a thinking block with an empty text.
model: claude-opus-4-8
wire:
  frames:
    - {event: message_start, data: {type: message_start, message: {id: msg_1, type: message, role: assistant, model: claude-opus-4-8, content: [], stop_reason: null, stop_sequence: null, usage: {input_tokens: 12, output_tokens: 0}}}}
    - {event: content_block_start, data: {type: content_block_start, index: 0, content_block: {type: thinking, thinking: "", signature: ""}}}
    # The only delta of this block.
    - {event: content_block_delta, data: {type: content_block_delta, index: 0, delta: {type: signature_delta, signature: c2lnbmVk}}}
    - {event: content_block_stop, data: {type: content_block_stop, index: 0}}
    - {event: content_block_start, data: {type: content_block_start, index: 1, content_block: {type: tool_use, id: toolu_1, name: lookup, input: {}}}}
    - {event: content_block_delta, data: {type: content_block_delta, index: 1, delta: {type: input_json_delta, partial_json: '{"city":"Paris"}'}}}
    - {event: content_block_stop, data: {type: content_block_stop, index: 1}}
    - {event: message_delta, data: {type: message_delta, delta: {stop_reason: tool_use, stop_sequence: null}, usage: {input_tokens: 12, output_tokens: 7}}}
    - {event: message_stop, data: {type: message_stop}}
expect:
  tool_calls:
    - {id: toolu_1, name: lookup, input: {city: Paris}}
  ending: tool_calls
  usage: {input_tokens: 12, output_tokens: 7}
next: [thinking-dropped, thinking-changed]
