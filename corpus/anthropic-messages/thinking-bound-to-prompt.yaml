format: 2
title: The model binds its thinking to the system prompt and the tools
protocol: anthropic-messages
provider: Anthropic
provenance: reconstructed
sender: vendor
tags: [history, reasoning]
sources:
  - https://github.com/pydantic/pydantic-ai/issues/7984
  - https://github.com/anomalyco/opencode/pull/46653
description: >-
  Clients built both anew for each request. Other system text or another tool is refused, unless the request asks for
  such blocks to be dropped.
model: claude-fable-5-1
modes: [loop, follow-up]
wire:
  frames:
    - {event: message_start, data: {type: message_start, message: {id: msg_1, type: message, role: assistant, model: claude-fable-5-1, content: [], stop_reason: null, stop_sequence: null, usage: {input_tokens: 12, output_tokens: 0}}}}
    - {event: content_block_start, data: {type: content_block_start, index: 0, content_block: {type: thinking, thinking: "", signature: ""}}}
    - {event: content_block_delta, data: {type: content_block_delta, index: 0, delta: {type: thinking_delta, thinking: "I need the forecast."}}}
    - {event: content_block_delta, data: {type: content_block_delta, index: 0, delta: {type: signature_delta, signature: "Ym91bmQ="}}}
    - {event: content_block_stop, data: {type: content_block_stop, index: 0}}
    - {event: content_block_start, data: {type: content_block_start, index: 1, content_block: {type: tool_use, id: toolu_1, name: lookup, input: {}}}}
    - {event: content_block_delta, data: {type: content_block_delta, index: 1, delta: {type: input_json_delta, partial_json: '{"city":"Paris"}'}}}
    - {event: content_block_stop, data: {type: content_block_stop, index: 1}}
    - {event: message_delta, data: {type: message_delta, delta: {stop_reason: tool_use, stop_sequence: null}, usage: {input_tokens: 12, output_tokens: 7}}}
    - {event: message_stop, data: {type: message_stop}}
expect:
  reasoning: "I need the forecast."
  tool_calls:
    - {id: toolu_1, name: lookup, input: {city: Paris}}
  ending: tool_calls
  usage: {input_tokens: 12, output_tokens: 7}
next: [prefix-changed, thinking-dropped]
