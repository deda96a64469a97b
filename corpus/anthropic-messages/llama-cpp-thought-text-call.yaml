format: 2
title: Thinking, text and a call all stay open until the end
protocol: anthropic-messages
provider: llama.cpp b9222
provenance: recorded
sender: compatible
tags: [reasoning, content, tool-arguments, off-spec]
sources: [https://github.com/ggml-org/llama.cpp/tree/b9222]
description: >-
  The three stops come together after the last delta, and the call starts with no `input`. A client with one current
  block gives the signature and the first stop to the call.
wire:
  headers: {content-type: text/event-stream}
  frames:
    - {event: message_start, data: '{"type":"message_start","message":{"id":"chatcmpl-aO4IeXZGA1Imqq9MbhvblGqsa4j3bnJd","type":"message","role":"assistant","content":[],"model":"smollm2","stop_reason":null,"stop_sequence":null,"usage":{"cache_read_input_tokens":20,"input_tokens":107,"output_tokens":0}}}'}
    - {event: content_block_start, data: '{"type":"content_block_start","index":0,"content_block":{"type":"thinking","thinking":""}}'}
    - {event: content_block_delta, data: '{"type":"content_block_delta","index":0,"delta":{"type":"thinking_delta","thinking":"Look"}}'}
    - {event: content_block_delta, data: '{"type":"content_block_delta","index":0,"delta":{"type":"thinking_delta","thinking":" up"}}'}
    - {event: content_block_delta, data: '{"type":"content_block_delta","index":0,"delta":{"type":"thinking_delta","thinking":"."}}'}
    - {event: content_block_start, data: '{"type":"content_block_start","index":1,"content_block":{"type":"text","text":""}}'}
    - {event: content_block_delta, data: '{"type":"content_block_delta","index":1,"delta":{"type":"text_delta","text":"One"}}'}
    - {event: content_block_delta, data: '{"type":"content_block_delta","index":1,"delta":{"type":"text_delta","text":" moment"}}'}
    - {event: content_block_delta, data: '{"type":"content_block_delta","index":1,"delta":{"type":"text_delta","text":"."}}'}
    - {event: content_block_start, data: '{"type":"content_block_start","index":2,"content_block":{"type":"tool_use","id":"EMn1N0d9noELASY3qeeUsbjylmUwXW8e","name":"weather"}}'}
    - {event: content_block_delta, data: '{"type":"content_block_delta","index":2,"delta":{"type":"input_json_delta","partial_json":"{"}}'}
    - {event: content_block_delta, data: '{"type":"content_block_delta","index":2,"delta":{"type":"input_json_delta","partial_json":"\""}}'}
    - {event: content_block_delta, data: '{"type":"content_block_delta","index":2,"delta":{"type":"input_json_delta","partial_json":"city"}}'}
    - {event: content_block_delta, data: '{"type":"content_block_delta","index":2,"delta":{"type":"input_json_delta","partial_json":"\":"}}'}
    - {event: content_block_delta, data: '{"type":"content_block_delta","index":2,"delta":{"type":"input_json_delta","partial_json":" \""}}'}
    - {event: content_block_delta, data: '{"type":"content_block_delta","index":2,"delta":{"type":"input_json_delta","partial_json":"Paris"}}'}
    - {event: content_block_delta, data: '{"type":"content_block_delta","index":2,"delta":{"type":"input_json_delta","partial_json":"\""}}'}
    - {event: content_block_delta, data: '{"type":"content_block_delta","index":2,"delta":{"type":"input_json_delta","partial_json":"}"}}'}
    # An empty signature for block 0, after block 2 has streamed.
    - {event: content_block_delta, data: '{"type":"content_block_delta","index":0,"delta":{"type":"signature_delta","signature":""}}'}
    - {event: content_block_stop, data: '{"type":"content_block_stop","index":0}'}
    - {event: content_block_stop, data: '{"type":"content_block_stop","index":1}'}
    - {event: content_block_stop, data: '{"type":"content_block_stop","index":2}'}
    - {event: message_delta, data: '{"type":"message_delta","delta":{"stop_reason":"tool_use","stop_sequence":null},"usage":{"output_tokens":42}}'}
    - {event: message_stop, data: '{"type":"message_stop"}'}
expect:
  text: One moment.
  reasoning: Look up.
  tool_calls:
    - {id: EMn1N0d9noELASY3qeeUsbjylmUwXW8e, name: weather, input: {city: Paris}}
  ending: tool_calls
  usage: {input_tokens: 127, output_tokens: 42, cached_tokens: 20}
tolerate:
  - name: rejects-stream
    why: The frames are outside the official types, so a client may refuse them aloud.
    ending: error
