format: 2
title: Two signed thinking blocks in a row
protocol: anthropic-messages
provider: Anthropic
provenance: reconstructed
sender: vendor
tags: [reasoning, history]
sources: [https://github.com/simonw/llm-anthropic/pull/87]
description: >-
  A client merged them and kept the last signature, so its next request was refused. They go back as two blocks or,
  since the turn is finished, not at all.
model: claude-sonnet-4-6
wire:
  frames:
    - {event: message_start, data: {type: message_start, message: {id: msg_1, type: message, role: assistant, model: claude-sonnet-4-6, content: [], stop_reason: null, stop_sequence: null, usage: {input_tokens: 12, output_tokens: 0}}}}
    - {event: content_block_start, data: {type: content_block_start, index: 0, content_block: {type: thinking, thinking: "", signature: ""}}}
    - {event: content_block_delta, data: {type: content_block_delta, index: 0, delta: {type: thinking_delta, thinking: A greeting.}}}
    - {event: content_block_delta, data: {type: content_block_delta, index: 0, delta: {type: signature_delta, signature: c2lnbmVk}}}
    - {event: content_block_stop, data: {type: content_block_stop, index: 0}}
    # A second block, with its own signature.
    - {event: content_block_start, data: {type: content_block_start, index: 1, content_block: {type: thinking, thinking: "", signature: ""}}}
    - {event: content_block_delta, data: {type: content_block_delta, index: 1, delta: {type: thinking_delta, thinking: " Greet back."}}}
    - {event: content_block_delta, data: {type: content_block_delta, index: 1, delta: {type: signature_delta, signature: "YWdhaW4="}}}
    - {event: content_block_stop, data: {type: content_block_stop, index: 1}}
    - {event: content_block_start, data: {type: content_block_start, index: 2, content_block: {type: text, text: ""}}}
    - {event: content_block_delta, data: {type: content_block_delta, index: 2, delta: {type: text_delta, text: Hello}}}
    - {event: content_block_stop, data: {type: content_block_stop, index: 2}}
    - {event: message_delta, data: {type: message_delta, delta: {stop_reason: end_turn, stop_sequence: null}, usage: {input_tokens: 12, output_tokens: 7}}}
    - {event: message_stop, data: {type: message_stop}}
expect:
  text: Hello
  reasoning: A greeting. Greet back.
  ending: stop
  usage: {input_tokens: 12, output_tokens: 7}
next: [thinking-changed]
