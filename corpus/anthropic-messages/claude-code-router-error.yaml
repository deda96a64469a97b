format: 2
title: An error has its details under `message`, and a normal ending follows
protocol: anthropic-messages
provider: "@musistudio/llms 1.0.53"
provenance: recorded
sender: compatible
tags: [errors, endings, off-spec]
sources: [https://github.com/musistudio/llms]
description: >-
  claude-code-router's core sends this when its provider fails in the middle of an answer. The event has no `error`
  key, and the ending that follows does not take it back.
wire:
  headers: {content-type: text/event-stream}
  frames:
    - {event: message_start, data: '{"type":"message_start","message":{"id":"msg_1798778867220","type":"message","role":"assistant","content":[],"model":"m","stop_reason":null,"stop_sequence":null,"usage":{"input_tokens":0,"output_tokens":0}}}'}
    - {event: content_block_start, data: '{"type":"content_block_start","index":0,"content_block":{"type":"text","text":""}}'}
    - {event: content_block_delta, data: '{"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"The capital"}}'}
    # Anthropic has the details under `error`.
    - {event: error, data: '{"type":"error","message":{"type":"api_error","message":"{\"message\":\"The model stopped responding.\",\"type\":\"server_error\",\"param\":null,\"code\":null}"}}'}
    - {event: content_block_stop, data: '{"type":"content_block_stop","index":0}'}
    - {event: message_delta, data: '{"type":"message_delta","delta":{"stop_reason":"end_turn","stop_sequence":null},"usage":{"input_tokens":0,"output_tokens":0,"cache_read_input_tokens":0}}'}
    - {event: message_stop, data: '{"type":"message_stop"}'}
expect:
  text: The capital
  ending: error
