format: 2
title: A server tool has no input, and its result has text and a stop reason
protocol: anthropic-messages
provider: Anthropic
provenance: reconstructed
sender: vendor
tags: [server-tools, endings]
sources: [https://github.com/pydantic/pydantic-ai/blob/4fda38988f2939fa6ea9cdefcf120693e10ef491/tests/models/cassettes/test_anthropic/test_anthropic_advisor_tool_stream.yaml]
description: >-
  The advisor is a second model that the server consults. What it said, and how its turn ended, are not the message's
  own.
wire:
  frames:
    - {event: message_start, data: {type: message_start, message: {id: msg_1, type: message, role: assistant, model: m, content: [], stop_reason: null, stop_sequence: null, usage: {input_tokens: 12, output_tokens: 0}}}}
    - {event: content_block_start, data: {type: content_block_start, index: 0, content_block: {type: server_tool_use, id: srvtoolu_1, name: advisor, input: {}}}}
    - {event: content_block_delta, data: {type: content_block_delta, index: 0, delta: {type: input_json_delta, partial_json: ""}}}
    - {event: content_block_stop, data: {type: content_block_stop, index: 0}}
    # This text and stop reason are the advisor's.
    - {event: content_block_start, data: {type: content_block_start, index: 1, content_block: {type: advisor_tool_result, tool_use_id: srvtoolu_1, content: {type: advisor_result, text: "Say four, and", stop_reason: max_tokens}}}}
    - {event: content_block_stop, data: {type: content_block_stop, index: 1}}
    - {event: content_block_start, data: {type: content_block_start, index: 2, content_block: {type: text, text: ""}}}
    - {event: content_block_delta, data: {type: content_block_delta, index: 2, delta: {type: text_delta, text: Four.}}}
    - {event: content_block_stop, data: {type: content_block_stop, index: 2}}
    - {event: message_delta, data: {type: message_delta, delta: {stop_reason: end_turn, stop_sequence: null}, usage: {input_tokens: 12, output_tokens: 7}}}
    - {event: message_stop, data: {type: message_stop}}
expect:
  text: Four.
  ending: stop
  usage: {input_tokens: 12, output_tokens: 7}
tolerate:
  - {name: rejects-stream, why: "The block belongs to a beta feature, so a client that never asks for it may refuse it aloud.", ending: error}
