format: 2
title: The first block has index 1
protocol: anthropic-messages
provider: "@musistudio/llms 1.0.53"
provenance: recorded
sender: compatible
tags: [content]
sources: [https://github.com/musistudio/llms]
description: >-
  claude-code-router's core takes an index for a citation, fails to translate that, and goes on. A client that keeps
  blocks in a list finds none under that index, and must not lose the answer in silence.
wire:
  headers: {content-type: text/event-stream}
  frames:
    - {event: message_start, data: '{"type":"message_start","message":{"id":"msg_1798778876424","type":"message","role":"assistant","content":[],"model":"m","stop_reason":null,"stop_sequence":null,"usage":{"input_tokens":0,"output_tokens":0}}}'}
    # There is no block 0.
    - {event: content_block_start, data: '{"type":"content_block_start","index":1,"content_block":{"type":"text","text":""}}'}
    - {event: content_block_delta, data: '{"type":"content_block_delta","index":1,"delta":{"type":"text_delta","text":"Paris"}}'}
    - {event: content_block_stop, data: '{"type":"content_block_stop","index":1}'}
    - {event: message_delta, data: '{"type":"message_delta","delta":{"stop_reason":"end_turn","stop_sequence":null},"usage":{"input_tokens":0,"output_tokens":0,"cache_read_input_tokens":0}}'}
    - {event: message_stop, data: '{"type":"message_stop"}'}
expect:
  text: Paris
  ending: stop
  usage: {input_tokens: 0, output_tokens: 0}
tolerate:
  - {name: rejects-stream, why: "The stream breaks the protocol, so a client may refuse it aloud.", ending: error}
