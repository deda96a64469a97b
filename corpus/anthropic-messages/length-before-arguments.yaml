format: 2
title: The token limit falls inside the first argument, so no input is sent
protocol: anthropic-messages
provider: Anthropic
provenance: reconstructed
sender: vendor
tags: [truncation, tool-arguments]
sources: [https://github.com/mattmezza/humux/issues/77, https://github.com/anthropics/anthropic-sdk-python/issues/794]
description: >-
  The API holds back each argument until it is whole. If the limit cuts the first, the block looks like a call with no
  arguments, and only the stop reason tells them apart. A client ran the tool with empty input, again and again.
wire:
  frames:
    - {event: message_start, data: {type: message_start, message: {id: msg_1, type: message, role: assistant, model: m, content: [], stop_reason: null, stop_sequence: null, usage: {input_tokens: 12, output_tokens: 0}}}}
    - {event: content_block_start, data: {type: content_block_start, index: 0, content_block: {type: tool_use, id: toolu_1, name: lookup, input: {}}}}
    - {event: content_block_delta, data: {type: content_block_delta, index: 0, delta: {type: input_json_delta, partial_json: ""}}}
    - {event: content_block_stop, data: {type: content_block_stop, index: 0}}
    # So the empty input above is a cut one.
    - {event: message_delta, data: {type: message_delta, delta: {stop_reason: max_tokens, stop_sequence: null}, usage: {input_tokens: 12, output_tokens: 7}}}
    - {event: message_stop, data: {type: message_stop}}
expect:
  unfinished_calls:
    - {id: toolu_1, name: lookup}
  ending: length
  usage: {input_tokens: 12, output_tokens: 7}
