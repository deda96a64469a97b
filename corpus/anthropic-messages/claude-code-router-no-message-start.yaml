format: 2
title: A message ends that never started
protocol: anthropic-messages
provider: "@musistudio/llms 1.0.53"
provenance: recorded
sender: compatible
tags: [envelope]
sources: [https://github.com/musistudio/llms]
description: >-
  claude-code-router's core sends this when its provider's body has no chunk. A client may report an empty answer or
  refuse the stream, but must not trip over the message that it does not have.
wire:
  headers: {content-type: text/event-stream}
  frames:
    - {event: message_delta, data: '{"type":"message_delta","delta":{"stop_reason":"end_turn","stop_sequence":null},"usage":{"input_tokens":0,"output_tokens":0,"cache_read_input_tokens":0}}'}
    - {event: message_stop, data: '{"type":"message_stop"}'}
expect:
  ending: stop
  usage: {input_tokens: 0, output_tokens: 0}
tolerate:
  - {name: rejects-stream, why: "The stream breaks the protocol, so a client may refuse it aloud.", ending: error}
