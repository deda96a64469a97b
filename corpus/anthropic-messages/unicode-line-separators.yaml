format: 2
title: The text holds characters that some functions take for line ends
protocol: anthropic-messages
provenance: synthetic
sender: vendor
tags: [framing, content]
description: >-
  A model can write U+2028, U+2029 and U+0085. JSON allows them unescaped, and server-sent events end a line only at CR
  or LF. Python's splitlines ends one at all five.
wire:
  frames:
    - {event: message_start, data: {type: message_start, message: {id: msg_1, type: message, role: assistant, model: m, content: [], stop_reason: null, stop_sequence: null, usage: {input_tokens: 12, output_tokens: 0}}}}
    - {event: content_block_start, data: {type: content_block_start, index: 0, content_block: {type: text, text: ""}}}
    # These go on the wire as they are.
    - {event: content_block_delta, data: {type: content_block_delta, index: 0, delta: {type: text_delta, text: "One\u2028two\u2029three\u0085four"}}}
    - {event: content_block_stop, data: {type: content_block_stop, index: 0}}
    - {event: message_delta, data: {type: message_delta, delta: {stop_reason: end_turn, stop_sequence: null}, usage: {input_tokens: 12, output_tokens: 7}}}
    - {event: message_stop, data: {type: message_stop}}
expect:
  text: "One\u2028two\u2029three\u0085four"
  ending: stop
  usage: {input_tokens: 12, output_tokens: 7}
