format: 2
title: A whole call is never stopped, and the turn ends normally
protocol: anthropic-messages
provenance: reconstructed
sender: guarded
tags: [tool-arguments, endings]
sources: [https://github.com/anomalyco/opencode/pull/43136]
description: >-
  A client that hands calls over only on content_block_stop drops this one in silence. It may be run, aborted or
  reported, but not lost. opencode fixed this, and names no server that sends it.
wire:
  frames:
    - {event: message_start, data: {type: message_start, message: {id: msg_1, type: message, role: assistant, model: m, content: [], stop_reason: null, stop_sequence: null, usage: {input_tokens: 12, output_tokens: 0}}}}
    - {event: content_block_start, data: {type: content_block_start, index: 0, content_block: {type: tool_use, id: toolu_1, name: lookup, input: {}}}}
    - {event: content_block_delta, data: {type: content_block_delta, index: 0, delta: {type: input_json_delta, partial_json: '{"city":"Paris"}'}}}
    # No content_block_stop comes first.
    - {event: message_delta, data: {type: message_delta, delta: {stop_reason: tool_use, stop_sequence: null}, usage: {input_tokens: 12, output_tokens: 7}}}
    - {event: message_stop, data: {type: message_stop}}
expect:
  unfinished_calls:
    - {id: toolu_1, name: lookup}
  ending: tool_calls
  usage: {input_tokens: 12, output_tokens: 7}
