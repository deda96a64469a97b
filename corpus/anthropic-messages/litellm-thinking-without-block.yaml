format: 2
title: Thinking comes for a block that never started
protocol: anthropic-messages
provider: LiteLLM 1.108.22
provenance: recorded
sender: compatible
tags: [envelope, reasoning]
sources: [https://github.com/BerriAI/litellm]
description: >-
  LiteLLM's proxy passes on reasoning that follows its provider's finish reason, and starts no block for it. A client
  that looks the block up in a list trips, after the whole answer has come.
wire:
  headers: {content-type: "text/event-stream; charset=utf-8"}
  frames:
    - {event: message_start, data: '{"type":"message_start","message":{"id":"msg_3382f59d-c0f6-4a59-bbe5-cd8b45ca4b9e","type":"message","role":"assistant","content":[],"model":"custom_openai/conformance-model","stop_reason":null,"stop_sequence":null,"usage":{"input_tokens":0,"output_tokens":0,"cache_creation_input_tokens":0,"cache_read_input_tokens":0}}}'}
    - {event: content_block_start, data: '{"type": "content_block_start", "index": 0, "content_block": {"type": "text", "text": ""}}'}
    - {event: content_block_delta, data: '{"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": "Hello"}}'}
    - {event: content_block_stop, data: '{"type": "content_block_stop", "index": 0}'}
    # There is no block 1.
    - {event: content_block_delta, data: '{"type": "content_block_delta", "index": 1, "delta": {"type": "thinking_delta", "thinking": "A greeting."}}'}
    - {event: message_delta, data: '{"type": "message_delta", "delta": {"stop_reason": "end_turn"}, "usage": {"input_tokens": 24, "output_tokens": 4}}'}
    - {event: message_stop, data: '{"type": "message_stop"}'}
expect:
  text: Hello
  reasoning: A greeting.
  ending: stop
  usage: {input_tokens: 24, output_tokens: 4}
tolerate:
  - {name: drops-stray-delta, why: "The delta belongs to no block, and the answer is whole without it.", reasoning: ""}
  - {name: rejects-stream, why: "The stream breaks the protocol, so a client may refuse it aloud.", ending: error}
