format: 2
title: One server tool calls another, and the results come in reverse
protocol: anthropic-messages
provider: Anthropic
provenance: reconstructed
sender: vendor
tags: [server-tools]
sources: [https://github.com/vercel/ai/blob/ed857f50f112e23930b0c2dd8d532cc8bebbc911/packages/anthropic/src/__fixtures__/anthropic-web-fetch-tool-20260209.1.chunks.txt]
description: >-
  Code that the server runs fetches a page. The inner call has its input in its start event, and neither result directly
  follows the outer call.
wire:
  frames:
    - {event: message_start, data: {type: message_start, message: {id: msg_1, type: message, role: assistant, model: m, content: [], stop_reason: null, stop_sequence: null, usage: {input_tokens: 12, output_tokens: 0}}}}
    - {event: content_block_start, data: {type: content_block_start, index: 0, content_block: {type: server_tool_use, id: srvtoolu_1, name: code_execution, input: {}}}}
    - {event: content_block_delta, data: {type: content_block_delta, index: 0, delta: {type: input_json_delta, partial_json: '{"code":"fetch()"}'}}}
    - {event: content_block_stop, data: {type: content_block_stop, index: 0}}
    # Called by the code above.
    - {event: content_block_start, data: {type: content_block_start, index: 1, content_block: {type: server_tool_use, id: srvtoolu_2, name: web_fetch, input: {url: "https://example.com"}, caller: {type: code_execution_20260120, tool_id: srvtoolu_1}}}}
    - {event: content_block_stop, data: {type: content_block_stop, index: 1}}
    - {event: content_block_start, data: {type: content_block_start, index: 2, content_block: {type: web_fetch_tool_result, tool_use_id: srvtoolu_2, content: {type: web_fetch_result, url: "https://example.com", retrieved_at: "2026-01-01T00:00:00Z", content: {type: document, title: Example, source: {type: text, media_type: "text/plain", data: A page.}}}}}}
    - {event: content_block_stop, data: {type: content_block_stop, index: 2}}
    - {event: content_block_start, data: {type: content_block_start, index: 3, content_block: {type: code_execution_tool_result, tool_use_id: srvtoolu_1, content: {type: code_execution_result, stdout: A page., stderr: "", return_code: 0, content: []}}}}
    - {event: content_block_stop, data: {type: content_block_stop, index: 3}}
    - {event: content_block_start, data: {type: content_block_start, index: 4, content_block: {type: text, text: ""}}}
    - {event: content_block_delta, data: {type: content_block_delta, index: 4, delta: {type: text_delta, text: I read it.}}}
    - {event: content_block_stop, data: {type: content_block_stop, index: 4}}
    - {event: message_delta, data: {type: message_delta, delta: {stop_reason: end_turn, stop_sequence: null}, usage: {input_tokens: 12, output_tokens: 7}}}
    - {event: message_stop, data: {type: message_stop}}
expect:
  text: I read it.
  ending: stop
  usage: {input_tokens: 12, output_tokens: 7}
