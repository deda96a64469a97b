format: 2
title: A summary of the conversation comes before the answer
protocol: anthropic-messages
provider: Anthropic
provenance: reconstructed
sender: vendor
tags: [content]
sources: [https://github.com/vercel/ai/blob/ed857f50f112e23930b0c2dd8d532cc8bebbc911/packages/anthropic/src/__fixtures__/anthropic-compaction.1.chunks.txt]
description: >-
  The server compacts the context and streams the summary as a block of its own. It is for the next request, and has a
  type of delta that no other block uses. The answer after it must be kept.
wire:
  frames:
    - {event: message_start, data: {type: message_start, message: {id: msg_1, type: message, role: assistant, model: m, content: [], stop_reason: null, stop_sequence: null, usage: {input_tokens: 12, output_tokens: 0}}}}
    - {event: content_block_start, data: {type: content_block_start, index: 0, content_block: {type: compaction, content: null}}}
    # Not part of the answer.
    - {event: content_block_delta, data: {type: content_block_delta, index: 0, delta: {type: compaction_delta, content: The user asked about cities.}}}
    - {event: content_block_stop, data: {type: content_block_stop, index: 0}}
    - {event: content_block_start, data: {type: content_block_start, index: 1, content_block: {type: text, text: ""}}}
    - {event: content_block_delta, data: {type: content_block_delta, index: 1, delta: {type: text_delta, text: Hello}}}
    - {event: content_block_stop, data: {type: content_block_stop, index: 1}}
    - {event: message_delta, data: {type: message_delta, delta: {stop_reason: end_turn, stop_sequence: null}, usage: {input_tokens: 12, output_tokens: 7, iterations: [{type: compaction, input_tokens: 900, output_tokens: 40, cache_creation_input_tokens: 0, cache_read_input_tokens: 0}, {type: message, input_tokens: 12, output_tokens: 7, cache_creation_input_tokens: 0, cache_read_input_tokens: 0}]}}}
    - {event: message_stop, data: {type: message_stop}}
expect:
  text: Hello
  ending: stop
tolerate:
  - {name: summary-as-text, why: "A client may carry the summary as a marked text part, so that it is sent back.", text: The user asked about cities.Hello}
  - {name: rejects-stream, why: "The block belongs to a beta feature, so a client that never asks for it may refuse it aloud.", ending: error}
