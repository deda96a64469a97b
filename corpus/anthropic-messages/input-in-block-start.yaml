format: 2
title: The whole input of a call is in its start event
protocol: anthropic-messages
provider: AntSeed
provenance: reconstructed
sender: compatible
tags: [tool-arguments]
sources:
  - https://github.com/AntSeed/antseed/pull/15
  - https://github.com/inflaborg/ccrelay/pull/119
  - https://github.com/Yeachan-Heo/gajae-code/pull/1895
  - https://github.com/vercel/ai/pull/11262
description: >-
  Gateways that make a stream from a whole reply, as AntSeed and ccrelay did, send a call with no deltas. Anthropic does so
  only for a request that allows programmatic tool calling. A client that takes the start event's input for a placeholder
  runs the tool with an empty object.
wire:
  frames:
    - {event: message_start, data: {type: message_start, message: {id: msg_1, type: message, role: assistant, model: m, content: [], stop_reason: null, stop_sequence: null, usage: {input_tokens: 12, output_tokens: 0}}}}
    # This input is no placeholder.
    - {event: content_block_start, data: {type: content_block_start, index: 0, content_block: {type: tool_use, id: toolu_1, name: lookup, input: {city: Paris}}}}
    - {event: content_block_stop, data: {type: content_block_stop, index: 0}}
    - {event: message_delta, data: {type: message_delta, delta: {stop_reason: tool_use, stop_sequence: null}, usage: {input_tokens: 12, output_tokens: 7}}}
    - {event: message_stop, data: {type: message_stop}}
expect:
  tool_calls:
    - {id: toolu_1, name: lookup, input: {city: Paris}}
  ending: tool_calls
  usage: {input_tokens: 12, output_tokens: 7}
