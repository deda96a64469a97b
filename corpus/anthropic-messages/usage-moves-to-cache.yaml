format: 2
title: The input count falls at the end, when the cached part is split off
protocol: anthropic-messages
provider: Qwen
provenance: reconstructed
sender: compatible
tags: [usage]
sources: [https://github.com/maximhq/bifrost/pull/5355]
description: >-
  Qwen's endpoint opens with the size of the whole prompt, and ends with the fresh and cached tokens apart. A gateway
  counted the cached ones twice.
wire:
  frames:
    - {event: message_start, data: {type: message_start, message: {id: msg_1, type: message, role: assistant, model: m, content: [], stop_reason: null, stop_sequence: null, usage: {input_tokens: 900, output_tokens: 0}}}}
    - {event: content_block_start, data: {type: content_block_start, index: 0, content_block: {type: text, text: ""}}}
    - {event: content_block_delta, data: {type: content_block_delta, index: 0, delta: {type: text_delta, text: Hello}}}
    - {event: content_block_stop, data: {type: content_block_stop, index: 0}}
    # The same 900 tokens, in two parts.
    - {event: message_delta, data: {type: message_delta, delta: {stop_reason: end_turn, stop_sequence: null}, usage: {input_tokens: 18, output_tokens: 7, cache_read_input_tokens: 882}}}
    - {event: message_stop, data: {type: message_stop}}
expect:
  text: Hello
  ending: stop
  usage: {input_tokens: 900, output_tokens: 7, cached_tokens: 882}
