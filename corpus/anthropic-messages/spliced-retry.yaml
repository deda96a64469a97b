format: 2
title: A second message starts while the first is in the middle of a call
protocol: anthropic-messages
provider: Google Vertex
provenance: reconstructed
sender: compatible
tags: [envelope, truncation, tool-identity]
sources: [https://github.com/vercel/ai/issues/18331]
description: >-
  An intermediary lost its connection, asked again, and went on in the same response. A client merged the two attempts
  into one turn, and dropped the cut call without a trace.
wire:
  frames:
    - {event: message_start, data: {type: message_start, message: {id: msg_1, type: message, role: assistant, model: m, content: [], stop_reason: null, stop_sequence: null, usage: {input_tokens: 12, output_tokens: 0}}}}
    - {event: content_block_start, data: {type: content_block_start, index: 0, content_block: {type: thinking, thinking: "", signature: ""}}}
    - {event: content_block_delta, data: {type: content_block_delta, index: 0, delta: {type: thinking_delta, thinking: First try.}}}
    - {event: content_block_delta, data: {type: content_block_delta, index: 0, delta: {type: signature_delta, signature: c2lnbmVk}}}
    - {event: content_block_stop, data: {type: content_block_stop, index: 0}}
    - {event: content_block_start, data: {type: content_block_start, index: 1, content_block: {type: tool_use, id: toolu_1, name: lookup, input: {}}}}
    - {event: content_block_delta, data: {type: content_block_delta, index: 1, delta: {type: input_json_delta, partial_json: '{"city":"Par'}}}
    # A new id, and the indexes begin again.
    - {event: message_start, data: {type: message_start, message: {id: msg_2, type: message, role: assistant, model: m, content: [], stop_reason: null, stop_sequence: null, usage: {input_tokens: 12, output_tokens: 0}}}}
    - {event: content_block_start, data: {type: content_block_start, index: 0, content_block: {type: thinking, thinking: "", signature: ""}}}
    - {event: content_block_delta, data: {type: content_block_delta, index: 0, delta: {type: thinking_delta, thinking: " Second try."}}}
    - {event: content_block_delta, data: {type: content_block_delta, index: 0, delta: {type: signature_delta, signature: "YWdhaW4="}}}
    - {event: content_block_stop, data: {type: content_block_stop, index: 0}}
    - {event: content_block_start, data: {type: content_block_start, index: 1, content_block: {type: tool_use, id: toolu_2, name: lookup, input: {}}}}
    - {event: content_block_delta, data: {type: content_block_delta, index: 1, delta: {type: input_json_delta, partial_json: '{"city":"Paris"}'}}}
    - {event: content_block_stop, data: {type: content_block_stop, index: 1}}
    - {event: message_delta, data: {type: message_delta, delta: {stop_reason: tool_use, stop_sequence: null}, usage: {input_tokens: 12, output_tokens: 7}}}
    - {event: message_stop, data: {type: message_stop}}
expect:
  reasoning: First try. Second try.
  tool_calls:
    - {id: toolu_2, name: lookup, input: {city: Paris}}
  unfinished_calls:
    - {id: toolu_1, name: lookup}
  ending: tool_calls
  usage: {input_tokens: 12, output_tokens: 7}
tolerate:
  - name: starts-over
    why: "The second message replaces the first, so a client may keep only that."
    reasoning: " Second try."
    unfinished_calls: []
