format: 2
title: OpenAI's [DONE] follows message_stop
protocol: anthropic-messages
provider: unnamed Claude proxy
provenance: reconstructed
sender: compatible
rejection_is_fault: true
tags: [framing, off-spec]
sources:
  - https://github.com/earendil-works/pi/issues/3708
  - https://github.com/anthropics/anthropic-sdk-csharp/pull/202
  - https://github.com/zed-industries/zed/pull/61627
description: >-
  Some proxies end their streams with this sentinel, and name the event done. Clients parsed it as JSON, and failed a
  turn that was already whole. The second source blames Microsoft Foundry, where its reviewer could not reproduce it.
wire:
  frames:
    - {event: message_start, data: {type: message_start, message: {id: msg_1, type: message, role: assistant, model: m, content: [], stop_reason: null, stop_sequence: null, usage: {input_tokens: 12, output_tokens: 0}}}}
    - {event: content_block_start, data: {type: content_block_start, index: 0, content_block: {type: text, text: ""}}}
    - {event: content_block_delta, data: {type: content_block_delta, index: 0, delta: {type: text_delta, text: Hello}}}
    - {event: content_block_stop, data: {type: content_block_stop, index: 0}}
    - {event: message_delta, data: {type: message_delta, delta: {stop_reason: end_turn, stop_sequence: null}, usage: {input_tokens: 12, output_tokens: 7}}}
    - {event: message_stop, data: {type: message_stop}}
    # Not JSON.
    - {event: done, data: "[DONE]"}
expect:
  text: Hello
  ending: stop
  usage: {input_tokens: 12, output_tokens: 7}
tolerate:
  - name: rejects-stream
    why: The frame is no part of Anthropic's protocol, so a client that reads on to the end may fail aloud.
    ending: error
