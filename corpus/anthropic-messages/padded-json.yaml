format: 2
title: The JSON of each event is padded with spaces
protocol: anthropic-messages
provider: Anthropic
provenance: reconstructed
sender: vendor
tags: [framing]
sources: [https://github.com/anthropics/anthropic-sdk-python/blob/009b035305e0724ce108ebd796935f91711fc6e1/tests/lib/streaming/fixtures/incomplete_partial_json_response.txt]
description: >-
  The API puts a varying number of spaces before the last brace, and writes its pings with a space after the colon. A
  client that compares text in place of parsing it misses events.
wire:
  frames:
    - {event: message_start, data: {type: message_start, message: {id: msg_1, type: message, role: assistant, model: m, content: [], stop_reason: null, stop_sequence: null, usage: {input_tokens: 12, output_tokens: 0}}}}
    - {event: content_block_start, data: {type: content_block_start, index: 0, content_block: {type: text, text: ""}}}
    - {event: ping, data: '{"type": "ping"}'}
    # From here on the last brace comes after spaces.
    - {event: content_block_delta, data: '{"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"Hello"}     }'}
    - {event: content_block_stop, data: '{"type":"content_block_stop","index":0  }'}
    - {event: message_delta, data: '{"type":"message_delta","delta":{"stop_reason":"end_turn","stop_sequence":null},"usage":{"input_tokens":12,"output_tokens":7}         }'}
    - {event: message_stop, data: '{"type":"message_stop"    }'}
expect:
  text: Hello
  ending: stop
  usage: {input_tokens: 12, output_tokens: 7}
