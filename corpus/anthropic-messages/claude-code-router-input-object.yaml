format: 2
title: A piece of input is an object, not JSON text
protocol: anthropic-messages
provider: "@musistudio/llms 1.0.53"
provenance: recorded
sender: compatible
tags: [tool-arguments, off-spec]
sources: [https://github.com/musistudio/llms]
description: >-
  claude-code-router's core passes on arguments that its provider sent as an object. A client that skips what is no
  text runs the tool with the start event's empty input.
wire:
  headers: {content-type: text/event-stream}
  frames:
    - {event: message_start, data: '{"type":"message_start","message":{"id":"msg_1798778874594","type":"message","role":"assistant","content":[],"model":"m","stop_reason":null,"stop_sequence":null,"usage":{"input_tokens":0,"output_tokens":0}}}'}
    - {event: content_block_start, data: '{"type":"content_block_start","index":0,"content_block":{"type":"tool_use","id":"call_1","name":"lookup","input":{}}}'}
    # Anthropic sends a string here.
    - {event: content_block_delta, data: '{"type":"content_block_delta","index":0,"delta":{"type":"input_json_delta","partial_json":{"city":"Paris"}}}'}
    - {event: content_block_stop, data: '{"type":"content_block_stop","index":0}'}
    - {event: message_delta, data: '{"type":"message_delta","delta":{"stop_reason":"tool_use","stop_sequence":null},"usage":{"input_tokens":0,"output_tokens":0,"cache_read_input_tokens":0}}'}
    - {event: message_stop, data: '{"type":"message_stop"}'}
expect:
  tool_calls:
    - {id: call_1, name: lookup, input: {city: Paris}}
  ending: tool_calls
  usage: {input_tokens: 0, output_tokens: 0}
tolerate:
  - name: aborts-call
    why: The input is no JSON text, so a client may report the call as broken.
    tool_calls: []
    unfinished_calls:
      - {id: call_1, name: lookup}
  - {name: rejects-stream, why: "The stream breaks the protocol, so a client may refuse it aloud.", ending: error}
