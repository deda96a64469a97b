format: 2
title: More text comes for a block that was stopped
protocol: anthropic-messages
provider: LiteLLM 1.108.22
provenance: recorded
sender: compatible
tags: [content]
sources: [https://github.com/BerriAI/litellm]
description: >-
  LiteLLM's proxy stops the block at its provider's finish reason, and passes on the text that follows that. A client
  that is done with a block at its stop loses the end of the answer.
wire:
  headers: {content-type: "text/event-stream; charset=utf-8"}
  frames:
    - {event: message_start, data: '{"type":"message_start","message":{"id":"msg_e27c5719-290b-41b8-a154-8d1e35bbb966","type":"message","role":"assistant","content":[],"model":"custom_openai/conformance-model","stop_reason":null,"stop_sequence":null,"usage":{"input_tokens":0,"output_tokens":0,"cache_creation_input_tokens":0,"cache_read_input_tokens":0}}}'}
    - {event: content_block_start, data: '{"type": "content_block_start", "index": 0, "content_block": {"type": "text", "text": ""}}'}
    - {event: content_block_delta, data: '{"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": "Hello"}}'}
    - {event: content_block_stop, data: '{"type": "content_block_stop", "index": 0}'}
    # Block 0 is already stopped.
    - {event: content_block_delta, data: '{"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": " world"}}'}
    - {event: message_delta, data: '{"type": "message_delta", "delta": {"stop_reason": "end_turn"}, "usage": {"input_tokens": 24, "output_tokens": 2}}'}
    - {event: message_stop, data: '{"type": "message_stop"}'}
expect:
  text: Hello world
  ending: stop
  usage: {input_tokens: 24, output_tokens: 2}
tolerate:
  - {name: rejects-stream, why: "The stream breaks the protocol, so a client may refuse it aloud.", ending: error}
