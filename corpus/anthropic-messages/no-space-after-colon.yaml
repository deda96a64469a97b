format: 2
title: No space follows the field names
protocol: anthropic-messages
provider: DashScope
provenance: reconstructed
sender: compatible
tags: [framing]
sources: [https://github.com/davidmigloz/langchain_dart/pull/790, https://github.com/Wei-Shaw/sub2api/pull/1975]
description: >-
  The space is optional in server-sent events, and DashScope's endpoint leaves it out. Parsers that matched it skipped
  every event.
wire:
  frames:
    # Every frame is written this way.
    - raw: "event:message_start\ndata:{\"type\":\"message_start\",\"message\":{\"id\":\"msg_1\",\"type\":\"message\",\"role\":\"assistant\",\"model\":\"m\",\"content\":[],\"stop_reason\":null,\"stop_sequence\":null,\"usage\":{\"input_tokens\":12,\"output_tokens\":0}}}\n\n"
    - raw: "event:content_block_start\ndata:{\"type\":\"content_block_start\",\"index\":0,\"content_block\":{\"type\":\"text\",\"text\":\"\"}}\n\n"
    - raw: "event:content_block_delta\ndata:{\"type\":\"content_block_delta\",\"index\":0,\"delta\":{\"type\":\"text_delta\",\"text\":\"Hello\"}}\n\n"
    - raw: "event:content_block_stop\ndata:{\"type\":\"content_block_stop\",\"index\":0}\n\n"
    - raw: "event:message_delta\ndata:{\"type\":\"message_delta\",\"delta\":{\"stop_reason\":\"end_turn\",\"stop_sequence\":null},\"usage\":{\"input_tokens\":12,\"output_tokens\":7}}\n\n"
    - raw: "event:message_stop\ndata:{\"type\":\"message_stop\"}\n\n"
expect:
  text: Hello
  ending: stop
  usage: {input_tokens: 12, output_tokens: 7}
