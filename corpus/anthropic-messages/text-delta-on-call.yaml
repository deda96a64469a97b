format: 2
title: A text delta is addressed to the block of a call
protocol: anthropic-messages
provider: SGLang
provenance: reconstructed
sender: compatible
tags: [tool-arguments, content]
sources: [https://github.com/sgl-project/sglang/issues/24293]
description: >-
  SGLang sent the line break between two calls as text, under the first call's index. Clients aborted the turn. One that
  files deltas by index alone also loses the call.
rejection_is_fault: true
wire:
  frames:
    - {event: message_start, data: {type: message_start, message: {id: msg_1, type: message, role: assistant, model: m, content: [], stop_reason: null, stop_sequence: null, usage: {input_tokens: 12, output_tokens: 0}}}}
    - {event: content_block_start, data: {type: content_block_start, index: 0, content_block: {type: tool_use, id: toolu_1, name: lookup, input: {}}}}
    - {event: content_block_delta, data: {type: content_block_delta, index: 0, delta: {type: input_json_delta, partial_json: '{"city":"Paris"}'}}}
    # Block 0 is no text block.
    - {event: content_block_delta, data: {type: content_block_delta, index: 0, delta: {type: text_delta, text: "\n"}}}
    - {event: content_block_stop, data: {type: content_block_stop, index: 0}}
    - {event: content_block_start, data: {type: content_block_start, index: 1, content_block: {type: tool_use, id: toolu_2, name: lookup, input: {}}}}
    - {event: content_block_delta, data: {type: content_block_delta, index: 1, delta: {type: input_json_delta, partial_json: '{"city":"Rome"}'}}}
    - {event: content_block_stop, data: {type: content_block_stop, index: 1}}
    - {event: message_delta, data: {type: message_delta, delta: {stop_reason: tool_use, stop_sequence: null}, usage: {input_tokens: 12, output_tokens: 7}}}
    - {event: message_stop, data: {type: message_stop}}
expect:
  text: "\n"
  tool_calls:
    - {id: toolu_1, name: lookup, input: {city: Paris}}
    - {id: toolu_2, name: lookup, input: {city: Rome}}
  ending: tool_calls
  usage: {input_tokens: 12, output_tokens: 7}
tolerate:
  - {name: skips-stray-delta, why: "The line break has no text block to go in, and says nothing.", text: ""}
  - {name: rejects-stream, why: "The stream breaks the protocol, so a client may refuse it aloud.", ending: error}
