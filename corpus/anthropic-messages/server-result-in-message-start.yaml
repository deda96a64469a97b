format: 2
title: A server tool's result is inside message_start
protocol: anthropic-messages
provider: Anthropic
provenance: reconstructed
sender: vendor
tags: [server-tools, envelope]
sources: [https://github.com/vercel/ai/blob/main/packages/anthropic/CHANGELOG.md]
description: >-
  The server's code was waiting for a tool of the client's, so its result opens the next message, and the answer streams
  after it. Before 4.0.115, @ai-sdk/anthropic allowed only tool_use blocks there.
wire:
  frames:
    # The content is not empty, and is not a call. It takes index 0.
    - {event: message_start, data: {type: message_start, message: {id: msg_1, type: message, role: assistant, model: m, content: [{type: code_execution_tool_result, tool_use_id: srvtoolu_1, content: {type: code_execution_result, stdout: "sunny\n", stderr: "", return_code: 0, content: []}}], stop_reason: null, stop_sequence: null, usage: {input_tokens: 12, output_tokens: 0}}}}
    - {event: content_block_start, data: {type: content_block_start, index: 1, content_block: {type: text, text: ""}}}
    - {event: content_block_delta, data: {type: content_block_delta, index: 1, delta: {type: text_delta, text: It is sunny.}}}
    - {event: content_block_stop, data: {type: content_block_stop, index: 1}}
    - {event: message_delta, data: {type: message_delta, delta: {stop_reason: end_turn, stop_sequence: null}, usage: {input_tokens: 12, output_tokens: 4}}}
    - {event: message_stop, data: {type: message_stop}}
expect:
  text: It is sunny.
  ending: stop
  usage: {input_tokens: 12, output_tokens: 4}
