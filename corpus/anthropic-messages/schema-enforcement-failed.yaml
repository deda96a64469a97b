format: 2
title: The stop reason says that the output must be discarded
protocol: anthropic-messages
provenance: synthetic
sender: vendor
tags: [endings, errors]
description: >-
  The output did not match the schema that was asked for, and the official SDK's documentation says to discard it. A
  client that takes each unfamiliar word for a natural stop passes it on as good.
wire:
  frames:
    - {event: message_start, data: {type: message_start, message: {id: msg_1, type: message, role: assistant, model: m, content: [], stop_reason: null, stop_sequence: null, usage: {input_tokens: 12, output_tokens: 0}}}}
    - {event: content_block_start, data: {type: content_block_start, index: 0, content_block: {type: text, text: ""}}}
    - {event: content_block_delta, data: {type: content_block_delta, index: 0, delta: {type: text_delta, text: '{"city": 7}'}}}
    - {event: content_block_stop, data: {type: content_block_stop, index: 0}}
    # A failure, with no error event.
    - {event: message_delta, data: {type: message_delta, delta: {stop_reason: schema_enforcement_failed, stop_sequence: null}, usage: {input_tokens: 12, output_tokens: 7}}}
    - {event: message_stop, data: {type: message_stop}}
expect:
  text: '{"city": 7}'
  ending: error
  usage: {input_tokens: 12, output_tokens: 7}
