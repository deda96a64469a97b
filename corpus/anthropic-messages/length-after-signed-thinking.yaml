format: 2
title: The token limit falls right after the thinking
protocol: anthropic-messages
provider: Anthropic
provenance: synthetic
sender: vendor
tags: [history, reasoning, truncation]
sources: [https://github.com/tidyverse/ellmer/issues/709, https://github.com/tailcallhq/forgecode/issues/3071]
description: >-
  A client may drop the thinking of a finished turn. Nothing is then left of this one, and a message with no content is
  refused. So is one that ends with the thinking.
model: claude-sonnet-4-6
modes: [follow-up]
wire:
  frames:
    - {event: message_start, data: {type: message_start, message: {id: msg_1, type: message, role: assistant, model: claude-sonnet-4-6, content: [], stop_reason: null, stop_sequence: null, usage: {input_tokens: 12, output_tokens: 0}}}}
    - {event: content_block_start, data: {type: content_block_start, index: 0, content_block: {type: thinking, thinking: "", signature: ""}}}
    - {event: content_block_delta, data: {type: content_block_delta, index: 0, delta: {type: thinking_delta, thinking: "There is much to weigh."}}}
    - {event: content_block_delta, data: {type: content_block_delta, index: 0, delta: {type: signature_delta, signature: "Zmlyc3Q="}}}
    - {event: content_block_stop, data: {type: content_block_stop, index: 0}}
    # No text follows.
    - {event: message_delta, data: {type: message_delta, delta: {stop_reason: max_tokens, stop_sequence: null}, usage: {input_tokens: 12, output_tokens: 7}}}
    - {event: message_stop, data: {type: message_stop}}
expect:
  reasoning: "There is much to weigh."
  ending: length
  usage: {input_tokens: 12, output_tokens: 7}
next: [empty-message, thinking-alone]
