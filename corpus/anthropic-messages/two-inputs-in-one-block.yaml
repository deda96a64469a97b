format: 2
title: The inputs of two calls arrive in one block
protocol: anthropic-messages
provider: SGLang
provenance: reconstructed
sender: compatible
tags: [tool-arguments, tool-identity]
sources: [https://github.com/sgl-project/sglang/issues/39782]
description: >-
  SGLang put the arguments of parallel calls into the first block, one object after the other. A client that parses the
  first object and ignores the rest loses a call in silence.
wire:
  frames:
    - {event: message_start, data: {type: message_start, message: {id: msg_1, type: message, role: assistant, model: m, content: [], stop_reason: null, stop_sequence: null, usage: {input_tokens: 12, output_tokens: 0}}}}
    - {event: content_block_start, data: {type: content_block_start, index: 0, content_block: {type: tool_use, id: toolu_1, name: lookup, input: {}}}}
    - {event: content_block_delta, data: {type: content_block_delta, index: 0, delta: {type: input_json_delta, partial_json: '{"city":"Paris"}'}}}
    # This belongs to a call that never starts.
    - {event: content_block_delta, data: {type: content_block_delta, index: 0, delta: {type: input_json_delta, partial_json: '{"city":"Rome"}'}}}
    - {event: content_block_stop, data: {type: content_block_stop, index: 0}}
    - {event: message_delta, data: {type: message_delta, delta: {stop_reason: tool_use, stop_sequence: null}, usage: {input_tokens: 12, output_tokens: 7}}}
    - {event: message_stop, data: {type: message_stop}}
expect:
  unfinished_calls:
    - {id: toolu_1, name: lookup}
  ending: tool_calls
  usage: {input_tokens: 12, output_tokens: 7}
