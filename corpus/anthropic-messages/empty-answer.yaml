format: 2
title: The turn ends normally with no content
protocol: anthropic-messages
provider: Anthropic
provenance: synthetic
sender: vendor
tags: [endings, content]
sources: [https://github.com/anthropics/anthropic-sdk-python/issues/958]
description: >-
  The model sometimes writes nothing after a tool's result. The message then has no blocks, but still has an ending and
  its counts.
wire:
  frames:
    - {event: message_start, data: {type: message_start, message: {id: msg_1, type: message, role: assistant, model: m, content: [], stop_reason: null, stop_sequence: null, usage: {input_tokens: 12, output_tokens: 0}}}}
    # No block came before this.
    - {event: message_delta, data: {type: message_delta, delta: {stop_reason: end_turn, stop_sequence: null}, usage: {input_tokens: 12, output_tokens: 7}}}
    - {event: message_stop, data: {type: message_stop}}
expect:
  ending: stop
  usage: {input_tokens: 12, output_tokens: 7}
tolerate:
  - {name: rejects-stream, why: "An application can do nothing with an empty answer, so a client may report it.", ending: error}
