format: 2
title: A call has no type
protocol: openai-chat
provider: Azure AI Foundry
provenance: reconstructed
sender: compatible
tags: [tool-identity]
sources: [https://github.com/vercel/ai/pull/12901]
description: >-
  Azure AI Foundry leaves the type out for Mistral models. A client that required function failed the turn.
wire:
  envelope: {id: chatcmpl-1, object: chat.completion.chunk, created: 1767000000, model: m}
  frames:
    - data: {choices: [{index: 0, delta: {role: assistant, tool_calls: [{index: 0, id: call_1, function: {name: lookup, arguments: '{"city":"Paris"}'}}]}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {}, finish_reason: tool_calls}]}
    - data: "[DONE]"
expect:
  tool_calls:
    - {id: call_1, name: lookup, input: {city: Paris}}
  ending: tool_calls
