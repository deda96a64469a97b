format: 2
title: OpenRouter streams Claude's signed thinking in fragments
protocol: openai-chat
provider: OpenRouter
provenance: reconstructed
sender: compatible
tags: [history, reasoning]
sources:
  - https://github.com/agno-agi/agno/issues/8794
  - https://github.com/OpenRouterTeam/ai-sdk-provider/issues/423
description: >-
  The fragments share an index, and the last has the signature and no text. The signature covers the whole text, so they
  must go back as one entry. Sending each fragment, or skipping the last, gets a 400.
model: anthropic/claude-sonnet-4.5
modes: [loop]
wire:
  envelope: {id: chatcmpl-1, object: chat.completion.chunk, created: 1767000000, model: anthropic/claude-sonnet-4.5}
  frames:
    - data: {choices: [{index: 0, delta: {role: assistant, reasoning: "I need ", reasoning_details: [{type: reasoning.text, text: "I need ", format: anthropic-claude-v1, index: 0}]}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {reasoning: the weather., reasoning_details: [{type: reasoning.text, text: the weather., format: anthropic-claude-v1, index: 0}]}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {reasoning_details: [{type: reasoning.text, signature: c2lnLW9uZQ==, format: anthropic-claude-v1, index: 0}]}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {tool_calls: [{index: 0, id: call_1, type: function, function: {name: lookup, arguments: '{"city":"Paris"}'}}]}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {}, finish_reason: tool_calls}]}
    - data: "[DONE]"
expect:
  reasoning: I need the weather.
  tool_calls:
    - {id: call_1, name: lookup, input: {city: Paris}}
  ending: tool_calls
next: [signed-text-changed, details-dropped]
