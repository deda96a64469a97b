format: 2
title: Whitespace follows the whole arguments
protocol: openai-chat
provider: OpenRouter
provenance: reconstructed
sender: compatible
tags: [tool-arguments]
sources: [https://github.com/OpenRouterTeam/ai-sdk-provider/pull/489]
description: >-
  Kimi behind OpenRouter sent one more fragment after the closing brace. The JSON parsed again, so a client ran every
  tool twice.
wire:
  envelope: {id: chatcmpl-1, object: chat.completion.chunk, created: 1767000000, model: m}
  frames:
    - data: {choices: [{index: 0, delta: {role: assistant, tool_calls: [{index: 0, id: call_1, type: function, function: {name: lookup, arguments: ""}}]}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {tool_calls: [{index: 0, function: {arguments: '{"city":"Paris"}'}}]}, finish_reason: null}]}
    # The text was already whole.
    - data: {choices: [{index: 0, delta: {tool_calls: [{index: 0, function: {arguments: " "}}]}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {}, finish_reason: tool_calls}]}
    - data: "[DONE]"
expect:
  tool_calls:
    - {id: call_1, name: lookup, input: {city: Paris}}
  ending: tool_calls
