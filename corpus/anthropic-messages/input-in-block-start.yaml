format: 2
title: The whole input of a call is in its start event
protocol: anthropic-messages
provider: Anthropic
provenance: reconstructed
sender: vendor
tags: [tool-arguments]
sources: [https://github.com/vercel/ai/pull/11262]
description: >-
  A call made from the server's code execution is not generated piece by piece, so it has no deltas. A client that takes
  the start event's input for a placeholder runs the tool with an empty object.
wire:
  frames:
    - {event: message_start, data: {type: message_start, message: {id: msg_1, type: message, role: assistant, model: m, content: [], stop_reason: null, stop_sequence: null, usage: {input_tokens: 12, output_tokens: 0}}}}
    # This input is no placeholder.
    - {event: content_block_start, data: {type: content_block_start, index: 0, content_block: {type: tool_use, id: toolu_1, name: lookup, input: {city: Paris}, caller: {type: code_execution_20250825, tool_id: srvtoolu_1}}}}
    - {event: content_block_stop, data: {type: content_block_stop, index: 0}}
    - {event: message_delta, data: {type: message_delta, delta: {stop_reason: tool_use, stop_sequence: null}, usage: {input_tokens: 12, output_tokens: 7}}}
    - {event: message_stop, data: {type: message_stop}}
expect:
  tool_calls:
    - {id: toolu_1, name: lookup, input: {city: Paris}}
  ending: tool_calls
  usage: {input_tokens: 12, output_tokens: 7}
