format: 2
title: A citation splits one sentence into three blocks
protocol: anthropic-messages
provider: Anthropic
provenance: reconstructed
sender: vendor
tags: [content]
sources: [https://github.com/pydantic/pydantic-ai/blob/4fda38988f2939fa6ea9cdefcf120693e10ef491/tests/models/cassettes/test_anthropic/test_anthropic_model_web_search_tool_stream.yaml]
description: >-
  The blocks join with nothing between them. The citation is a delta with no text of the answer's, though it quotes its
  source.
wire:
  frames:
    - {event: message_start, data: {type: message_start, message: {id: msg_1, type: message, role: assistant, model: m, content: [], stop_reason: null, stop_sequence: null, usage: {input_tokens: 12, output_tokens: 0}}}}
    - {event: content_block_start, data: {type: content_block_start, index: 0, content_block: {type: text, text: ""}}}
    - {event: content_block_delta, data: {type: content_block_delta, index: 0, delta: {type: text_delta, text: "The capital is "}}}
    - {event: content_block_stop, data: {type: content_block_stop, index: 0}}
    - {event: content_block_start, data: {type: content_block_start, index: 1, content_block: {type: text, text: "", citations: []}}}
    # The quoted words are not part of the answer.
    - {event: content_block_delta, data: {type: content_block_delta, index: 1, delta: {type: citations_delta, citation: {type: char_location, cited_text: Paris is the capital., document_index: 0, document_title: null, start_char_index: 0, end_char_index: 21}}}}
    - {event: content_block_delta, data: {type: content_block_delta, index: 1, delta: {type: text_delta, text: Paris}}}
    - {event: content_block_stop, data: {type: content_block_stop, index: 1}}
    - {event: content_block_start, data: {type: content_block_start, index: 2, content_block: {type: text, text: ""}}}
    - {event: content_block_delta, data: {type: content_block_delta, index: 2, delta: {type: text_delta, text: "."}}}
    - {event: content_block_stop, data: {type: content_block_stop, index: 2}}
    - {event: message_delta, data: {type: message_delta, delta: {stop_reason: end_turn, stop_sequence: null}, usage: {input_tokens: 12, output_tokens: 7}}}
    - {event: message_stop, data: {type: message_stop}}
expect:
  text: The capital is Paris.
  ending: stop
  usage: {input_tokens: 12, output_tokens: 7}
