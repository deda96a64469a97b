format: 2
title: An error event follows part of the answer
protocol: anthropic-messages
provider: Anthropic
provenance: reconstructed
sender: vendor
tags: [errors]
sources: [https://github.com/Pasta-Devs/Marinara-Engine/issues/2659]
description: >-
  The status was 200, so the error comes as an event, and the connection closes. A client had no branch for it and
  returned the partial text as a success.
wire:
  frames:
    - {event: message_start, data: {type: message_start, message: {id: msg_1, type: message, role: assistant, model: m, content: [], stop_reason: null, stop_sequence: null, usage: {input_tokens: 12, output_tokens: 0}}}}
    - {event: content_block_start, data: {type: content_block_start, index: 0, content_block: {type: text, text: ""}}}
    - {event: content_block_delta, data: {type: content_block_delta, index: 0, delta: {type: text_delta, text: The capital is}}}
    # The last frame.
    - {event: error, data: {type: error, error: {type: overloaded_error, message: Overloaded}}}
expect:
  text: The capital is
  ending: error
  error: Overloaded
