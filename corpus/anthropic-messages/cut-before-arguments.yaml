format: 2
title: The body ends after the name of a call
protocol: anthropic-messages
provenance: reconstructed
sender: vendor
tags: [truncation, tool-arguments]
sources: [https://github.com/NousResearch/hermes-agent/pull/81017]
description: >-
  A connection can be lost at any point. All that has arrived is the start event's placeholder input, which looks like a
  call with no arguments.
wire:
  frames:
    - {event: message_start, data: {type: message_start, message: {id: msg_1, type: message, role: assistant, model: m, content: [], stop_reason: null, stop_sequence: null, usage: {input_tokens: 12, output_tokens: 0}}}}
    # Nothing follows.
    - {event: content_block_start, data: {type: content_block_start, index: 0, content_block: {type: tool_use, id: toolu_1, name: lookup, input: {}}}}
expect:
  unfinished_calls:
    - {id: toolu_1, name: lookup}
  ending: cut
