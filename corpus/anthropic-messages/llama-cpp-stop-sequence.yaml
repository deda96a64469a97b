format: 2
title: A stop sequence is named, but the stop reason is end_turn
protocol: anthropic-messages
provider: llama.cpp b9222
provenance: recorded
sender: compatible
tags: [endings, usage]
sources: [https://github.com/ggml-org/llama.cpp/tree/b9222]
description: >-
  The turn ends normally. The input counts, with the cached ones apart, come only in message_start, so a client that
  takes the last usage for the whole loses them.
wire:
  headers: {content-type: text/event-stream}
  frames:
    - {event: message_start, data: '{"type":"message_start","message":{"id":"chatcmpl-cDz6AABskXzOyAPxxQhbvEFoZphaZnLO","type":"message","role":"assistant","content":[],"model":"smollm2","stop_reason":null,"stop_sequence":null,"usage":{"cache_read_input_tokens":44,"input_tokens":1,"output_tokens":0}}}'}
    - {event: content_block_start, data: '{"type":"content_block_start","index":0,"content_block":{"type":"text","text":""}}'}
    - {event: content_block_delta, data: '{"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"It"}}'}
    - {event: content_block_delta, data: '{"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":" is"}}'}
    - {event: content_block_stop, data: '{"type":"content_block_stop","index":0}'}
    # Anthropic would say stop_sequence.
    - {event: message_delta, data: '{"type":"message_delta","delta":{"stop_reason":"end_turn","stop_sequence":" sunny"},"usage":{"output_tokens":3}}'}
    - {event: message_stop, data: '{"type":"message_stop"}'}
expect:
  text: It is
  ending: stop
  usage: {input_tokens: 45, output_tokens: 3, cached_tokens: 44}
