format: 2
title: A call that the token limit cut leaves a message with no blocks
protocol: anthropic-messages
provider: Ollama 0.24.0
provenance: recorded
sender: compatible
tags: [truncation, endings]
sources: [https://github.com/ollama/ollama/tree/v0.24.0]
description: >-
  Ollama holds a call back until it is whole, so nothing of this one is sent. A client must report the limit, and must
  not send the empty message back.
wire:
  headers: {content-type: text/event-stream}
  frames:
    - {event: message_start, data: '{"type":"message_start","message":{"id":"msg_4a524c462f99efe11e9da1f7","type":"message","role":"assistant","model":"smollm2","content":[],"usage":{"input_tokens":105,"output_tokens":0}}}'}
    # No block has come.
    - {event: message_delta, data: '{"type":"message_delta","delta":{"stop_reason":"max_tokens"},"usage":{"input_tokens":105,"output_tokens":19}}'}
    - {event: message_stop, data: '{"type":"message_stop"}'}
expect:
  ending: length
  usage: {input_tokens: 105, output_tokens: 19}
