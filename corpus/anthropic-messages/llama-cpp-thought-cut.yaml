format: 2
title: Thinking that the token limit cut gets an empty signature and a stop
protocol: anthropic-messages
provider: llama.cpp b9222
provenance: recorded
sender: compatible
tags: [truncation, reasoning, off-spec]
sources: [https://github.com/ggml-org/llama.cpp/tree/b9222]
description: >-
  The block starts with no `signature`, and is closed as if it were whole. There is no text. A client must report the
  limit, and not an empty answer.
wire:
  headers: {content-type: text/event-stream}
  frames:
    - {event: message_start, data: '{"type":"message_start","message":{"id":"chatcmpl-I15DKGJqJEmkRL0Vb41cTVu4tkwUI1ND","type":"message","role":"assistant","content":[],"model":"smollm2","stop_reason":null,"stop_sequence":null,"usage":{"cache_read_input_tokens":60,"input_tokens":1,"output_tokens":0}}}'}
    - {event: content_block_start, data: '{"type":"content_block_start","index":0,"content_block":{"type":"thinking","thinking":""}}'}
    - {event: content_block_delta, data: '{"type":"content_block_delta","index":0,"delta":{"type":"thinking_delta","thinking":"Look"}}'}
    - {event: content_block_delta, data: '{"type":"content_block_delta","index":0,"delta":{"type":"thinking_delta","thinking":" up"}}'}
    # The signature is empty.
    - {event: content_block_delta, data: '{"type":"content_block_delta","index":0,"delta":{"type":"signature_delta","signature":""}}'}
    - {event: content_block_stop, data: '{"type":"content_block_stop","index":0}'}
    - {event: message_delta, data: '{"type":"message_delta","delta":{"stop_reason":"max_tokens","stop_sequence":null},"usage":{"output_tokens":5}}'}
    - {event: message_stop, data: '{"type":"message_stop"}'}
expect:
  reasoning: Look up
  ending: length
  usage: {input_tokens: 61, output_tokens: 5, cached_tokens: 60}
tolerate:
  - name: rejects-stream
    why: The frames are outside the official types, so a client may refuse them aloud.
    ending: error
