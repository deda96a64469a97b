format: 2
title: Lines end with CRLF, and a read ends between the two
protocol: anthropic-messages
provenance: synthetic
sender: unknown
tags: [framing]
description: >-
  A client that takes the CR and the LF for two line ends sees a blank line, and parts the name of an event from its
  data. Server-sent events allow CRLF, but no server is known to use it for this protocol.
wire:
  cuts: [375]
  frames:
    # The body is cut after the CR of the first content_block_delta line.
    - raw: "event: message_start\r\ndata: {\"type\":\"message_start\",\"message\":{\"id\":\"msg_1\",\"type\":\"message\",\"role\":\"assistant\",\"model\":\"m\",\"content\":[],\"stop_reason\":null,\"stop_sequence\":null,\"usage\":{\"input_tokens\":12,\"output_tokens\":0}}}\r\n\r\n"
    - raw: "event: content_block_start\r\ndata: {\"type\":\"content_block_start\",\"index\":0,\"content_block\":{\"type\":\"text\",\"text\":\"\"}}\r\n\r\n"
    - raw: "event: content_block_delta\r\ndata: {\"type\":\"content_block_delta\",\"index\":0,\"delta\":{\"type\":\"text_delta\",\"text\":\"Hello\"}}\r\n\r\n"
    - raw: "event: content_block_stop\r\ndata: {\"type\":\"content_block_stop\",\"index\":0}\r\n\r\n"
    - raw: "event: message_delta\r\ndata: {\"type\":\"message_delta\",\"delta\":{\"stop_reason\":\"end_turn\",\"stop_sequence\":null},\"usage\":{\"input_tokens\":12,\"output_tokens\":7}}\r\n\r\n"
    - raw: "event: message_stop\r\ndata: {\"type\":\"message_stop\"}\r\n\r\n"
expect:
  text: Hello
  ending: stop
  usage: {input_tokens: 12, output_tokens: 7}
