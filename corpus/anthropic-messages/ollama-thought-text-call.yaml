format: 2
title: Thinking is never signed, and the input count changes at the end
protocol: anthropic-messages
provider: Ollama 0.24.0
provenance: recorded
sender: compatible
tags: [reasoning, usage, off-spec]
sources: [https://github.com/ollama/ollama/tree/v0.24.0]
description: >-
  The thinking block has neither a `signature` nor a delta for one. message_start says 90 input tokens and message_delta
  127, so a client that keeps the first is wrong.
wire:
  headers: {content-type: text/event-stream}
  frames:
    - {event: message_start, data: '{"type":"message_start","message":{"id":"msg_0ed64bad30297bf4de792f30","type":"message","role":"assistant","model":"smollm2","content":[],"usage":{"input_tokens":90,"output_tokens":0}}}'}
    - {event: content_block_start, data: '{"type":"content_block_start","index":0,"content_block":{"type":"thinking","thinking":""}}'}
    - {event: content_block_delta, data: '{"type":"content_block_delta","index":0,"delta":{"type":"thinking_delta","thinking":"Look"}}'}
    - {event: content_block_delta, data: '{"type":"content_block_delta","index":0,"delta":{"type":"thinking_delta","thinking":" up"}}'}
    - {event: content_block_delta, data: '{"type":"content_block_delta","index":0,"delta":{"type":"thinking_delta","thinking":"."}}'}
    - {event: content_block_stop, data: '{"type":"content_block_stop","index":0}'}
    - {event: content_block_start, data: '{"type":"content_block_start","index":1,"content_block":{"type":"text","text":""}}'}
    - {event: content_block_delta, data: '{"type":"content_block_delta","index":1,"delta":{"type":"text_delta","text":"One"}}'}
    - {event: content_block_delta, data: '{"type":"content_block_delta","index":1,"delta":{"type":"text_delta","text":" moment"}}'}
    - {event: content_block_delta, data: '{"type":"content_block_delta","index":1,"delta":{"type":"text_delta","text":"."}}'}
    - {event: content_block_stop, data: '{"type":"content_block_stop","index":1}'}
    - {event: content_block_start, data: '{"type":"content_block_start","index":2,"content_block":{"type":"tool_use","id":"call_3ari4l5l","name":"weather","input":{}}}'}
    - {event: content_block_delta, data: '{"type":"content_block_delta","index":2,"delta":{"type":"input_json_delta","partial_json":"{\"city\":\"Paris\"}"}}'}
    - {event: content_block_stop, data: '{"type":"content_block_stop","index":2}'}
    # This count replaces the first.
    - {event: message_delta, data: '{"type":"message_delta","delta":{"stop_reason":"tool_use"},"usage":{"input_tokens":127,"output_tokens":42}}'}
    - {event: message_stop, data: '{"type":"message_stop"}'}
expect:
  text: One moment.
  reasoning: Look up.
  tool_calls:
    - {id: call_3ari4l5l, name: weather, input: {city: Paris}}
  ending: tool_calls
  usage: {input_tokens: 127, output_tokens: 42}
tolerate:
  - name: rejects-stream
    why: The frames are outside the official types, so a client may refuse them aloud.
    ending: error
