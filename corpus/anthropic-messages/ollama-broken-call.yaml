format: 2
title: A failure in the middle of the stream ends the body with no event
protocol: anthropic-messages
provider: Ollama 0.24.0
provenance: recorded
sender: compatible
tags: [endings, truncation]
sources: [https://github.com/ollama/ollama/tree/v0.24.0]
description: >-
  The model wrote a call that the `qwen3` parser refused. The error went to the server's log, and the body ends cleanly
  with the block open. A client that supplies stop reports half a turn as a whole one.
wire:
  headers: {content-type: text/event-stream}
  frames:
    - {event: message_start, data: '{"type":"message_start","message":{"id":"msg_bd1687df2572616b2b1a84c6","type":"message","role":"assistant","model":"smollm2-strict","content":[],"usage":{"input_tokens":61,"output_tokens":0}}}'}
    - {event: content_block_start, data: '{"type":"content_block_start","index":0,"content_block":{"type":"text","text":""}}'}
    - {event: content_block_delta, data: '{"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"One"}}'}
    - {event: content_block_delta, data: '{"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":" moment"}}'}
    # The body ends after this frame.
    - {event: content_block_delta, data: '{"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"."}}'}
expect:
  text: One moment.
  ending: cut
