format: 2
title: The input count in message_delta replaces the opening one
protocol: anthropic-messages
provider: Anthropic
provenance: reconstructed
sender: vendor
tags: [usage]
sources:
  - https://github.com/farion1231/cc-switch/pull/6655
  - https://github.com/pydantic/pydantic-ai/blob/4fda38988f2939fa6ea9cdefcf120693e10ef491/tests/models/cassettes/test_anthropic/test_anthropic_model_web_search_tool_stream.yaml
description: >-
  Anthropic's input count grows during a turn in which the server runs a tool, and some relays open with an estimate. A
  client kept the opening value, and recorded too little.
wire:
  frames:
    - {event: message_start, data: {type: message_start, message: {id: msg_1, type: message, role: assistant, model: m, content: [], stop_reason: null, stop_sequence: null, usage: {input_tokens: 3, output_tokens: 0}}}}
    - {event: content_block_start, data: {type: content_block_start, index: 0, content_block: {type: text, text: ""}}}
    - {event: content_block_delta, data: {type: content_block_delta, index: 0, delta: {type: text_delta, text: Hello}}}
    - {event: content_block_stop, data: {type: content_block_stop, index: 0}}
    # 12 replaces 3.
    - {event: message_delta, data: {type: message_delta, delta: {stop_reason: end_turn, stop_sequence: null}, usage: {input_tokens: 12, output_tokens: 7}}}
    - {event: message_stop, data: {type: message_stop}}
expect:
  text: Hello
  ending: stop
  usage: {input_tokens: 12, output_tokens: 7}
