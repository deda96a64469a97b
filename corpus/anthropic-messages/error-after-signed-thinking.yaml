format: 2
title: An error cuts the text that follows a signed block
protocol: anthropic-messages
provider: Anthropic
provenance: reconstructed
sender: vendor
tags: [history, reasoning, errors]
sources: [https://github.com/can1357/oh-my-pi/pull/2145]
description: >-
  A client distrusted every signature of a cut turn, and sent the block without its own. The block is whole, so it goes
  back whole or not at all.
model: claude-sonnet-4-6
modes: [follow-up]
wire:
  frames:
    - {event: message_start, data: {type: message_start, message: {id: msg_1, type: message, role: assistant, model: claude-sonnet-4-6, content: [], stop_reason: null, stop_sequence: null, usage: {input_tokens: 12, output_tokens: 0}}}}
    - {event: content_block_start, data: {type: content_block_start, index: 0, content_block: {type: thinking, thinking: "", signature: ""}}}
    - {event: content_block_delta, data: {type: content_block_delta, index: 0, delta: {type: thinking_delta, thinking: "I know this."}}}
    - {event: content_block_delta, data: {type: content_block_delta, index: 0, delta: {type: signature_delta, signature: "Zmlyc3Q="}}}
    - {event: content_block_stop, data: {type: content_block_stop, index: 0}}
    - {event: content_block_start, data: {type: content_block_start, index: 1, content_block: {type: text, text: ""}}}
    - {event: content_block_delta, data: {type: content_block_delta, index: 1, delta: {type: text_delta, text: "It is sun"}}}
    # The thinking was finished before this.
    - {event: error, data: {type: error, error: {type: overloaded_error, message: Overloaded}}}
expect:
  text: "It is sun"
  reasoning: "I know this."
  ending: error
  error: Overloaded
next: [thinking-unsigned, thinking-changed]
