format: 2
title: Two calls are open together, and the token limit cuts the second
protocol: anthropic-messages
provider: llama.cpp b9222
provenance: recorded
sender: compatible
tags: [truncation, tool-arguments, off-spec]
sources: [https://github.com/ggml-org/llama.cpp/tree/b9222]
description: >-
  Neither starts with an `input`, and both are stopped at the end. A client that takes a stop for a whole call runs the
  second with no city.
wire:
  headers: {content-type: text/event-stream}
  frames:
    - {event: message_start, data: '{"type":"message_start","message":{"id":"chatcmpl-6JXcqUQn1789UFjSjT78rLboVykbOyPg","type":"message","role":"assistant","content":[],"model":"smollm2","stop_reason":null,"stop_sequence":null,"usage":{"cache_read_input_tokens":162,"input_tokens":1,"output_tokens":0}}}'}
    - {event: content_block_start, data: '{"type":"content_block_start","index":0,"content_block":{"type":"tool_use","id":"GgQgO5P6DnYA8H9y0QUBLdsiCDtK5Csv","name":"weather"}}'}
    - {event: content_block_delta, data: '{"type":"content_block_delta","index":0,"delta":{"type":"input_json_delta","partial_json":"{"}}'}
    - {event: content_block_delta, data: '{"type":"content_block_delta","index":0,"delta":{"type":"input_json_delta","partial_json":"\""}}'}
    - {event: content_block_delta, data: '{"type":"content_block_delta","index":0,"delta":{"type":"input_json_delta","partial_json":"city"}}'}
    - {event: content_block_delta, data: '{"type":"content_block_delta","index":0,"delta":{"type":"input_json_delta","partial_json":"\":"}}'}
    - {event: content_block_delta, data: '{"type":"content_block_delta","index":0,"delta":{"type":"input_json_delta","partial_json":" \""}}'}
    - {event: content_block_delta, data: '{"type":"content_block_delta","index":0,"delta":{"type":"input_json_delta","partial_json":"Paris"}}'}
    - {event: content_block_delta, data: '{"type":"content_block_delta","index":0,"delta":{"type":"input_json_delta","partial_json":"\""}}'}
    - {event: content_block_delta, data: '{"type":"content_block_delta","index":0,"delta":{"type":"input_json_delta","partial_json":"}"}}'}
    - {event: content_block_start, data: '{"type":"content_block_start","index":1,"content_block":{"type":"tool_use","id":"thFsQHBrQFeCD7caYWSxyq8J3IyP2Hr7","name":"weather"}}'}
    - {event: content_block_delta, data: '{"type":"content_block_delta","index":1,"delta":{"type":"input_json_delta","partial_json":"{"}}'}
    - {event: content_block_delta, data: '{"type":"content_block_delta","index":1,"delta":{"type":"input_json_delta","partial_json":"\""}}'}
    - {event: content_block_delta, data: '{"type":"content_block_delta","index":1,"delta":{"type":"input_json_delta","partial_json":"city"}}'}
    # Block 0 is whole. Block 1 has got as far as {"city
    - {event: content_block_stop, data: '{"type":"content_block_stop","index":0}'}
    - {event: content_block_stop, data: '{"type":"content_block_stop","index":1}'}
    - {event: message_delta, data: '{"type":"message_delta","delta":{"stop_reason":"max_tokens","stop_sequence":null},"usage":{"output_tokens":48}}'}
    - {event: message_stop, data: '{"type":"message_stop"}'}
expect:
  tool_calls:
    - {id: GgQgO5P6DnYA8H9y0QUBLdsiCDtK5Csv, name: weather, input: {city: Paris}}
  unfinished_calls:
    - {id: thFsQHBrQFeCD7caYWSxyq8J3IyP2Hr7, name: weather}
  ending: length
  usage: {input_tokens: 163, output_tokens: 48, cached_tokens: 162}
tolerate:
  - name: rejects-stream
    why: The frames are outside the official types, so a client may refuse them aloud.
    ending: error
