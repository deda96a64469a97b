format: 2
title: Two calls come in one delta each, and the input count changes at the end
protocol: anthropic-messages
provider: Ollama 0.24.0
provenance: recorded
sender: compatible
tags: [tool-identity, usage]
sources: [https://github.com/ollama/ollama/tree/v0.24.0]
description: >-
  The ids begin with `call_`. message_start says 109 input tokens and message_delta 163, so a client that keeps the
  first, or adds the two, is wrong.
wire:
  headers: {content-type: text/event-stream}
  frames:
    - {event: message_start, data: '{"type":"message_start","message":{"id":"msg_989d1ed1e305d27c4f3d5fcd","type":"message","role":"assistant","model":"smollm2","content":[],"usage":{"input_tokens":109,"output_tokens":0}}}'}
    - {event: content_block_start, data: '{"type":"content_block_start","index":0,"content_block":{"type":"tool_use","id":"call_3gsaydr0","name":"weather","input":{}}}'}
    - {event: content_block_delta, data: '{"type":"content_block_delta","index":0,"delta":{"type":"input_json_delta","partial_json":"{\"city\":\"Paris\"}"}}'}
    - {event: content_block_stop, data: '{"type":"content_block_stop","index":0}'}
    - {event: content_block_start, data: '{"type":"content_block_start","index":1,"content_block":{"type":"tool_use","id":"call_hgn3wd84","name":"weather","input":{}}}'}
    - {event: content_block_delta, data: '{"type":"content_block_delta","index":1,"delta":{"type":"input_json_delta","partial_json":"{\"city\":\"Rome\"}"}}'}
    - {event: content_block_stop, data: '{"type":"content_block_stop","index":1}'}
    # This count replaces the first.
    - {event: message_delta, data: '{"type":"message_delta","delta":{"stop_reason":"tool_use"},"usage":{"input_tokens":163,"output_tokens":60}}'}
    - {event: message_stop, data: '{"type":"message_stop"}'}
expect:
  tool_calls:
    - {id: call_3gsaydr0, name: weather, input: {city: Paris}}
    - {id: call_hgn3wd84, name: weather, input: {city: Rome}}
  ending: tool_calls
  usage: {input_tokens: 163, output_tokens: 60}
