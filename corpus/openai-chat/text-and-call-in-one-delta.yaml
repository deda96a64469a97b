format: 2
title: One delta holds text and a call
protocol: openai-chat
provider: LiteLLM
provenance: synthetic
sender: compatible
tags: [content, tool-identity]
sources: [https://github.com/endolith/open-interpreter/issues/316]
description: >-
  The fields of a delta are not alternatives: LiteLLM fills both from one of Ollama's messages. A client that takes one
  branch for each delta loses the text or the call.
wire:
  envelope: {id: chatcmpl-1, object: chat.completion.chunk, created: 1767000000, model: m}
  frames:
    - data: {choices: [{index: 0, delta: {role: assistant, content: "Let me "}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {tool_calls: [{index: 0, id: call_1, type: function, function: {name: lookup, arguments: '{"city":"Paris"}'}}], content: check.}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {}, finish_reason: tool_calls}]}
    - data: "[DONE]"
expect:
  text: Let me check.
  tool_calls:
    - {id: call_1, name: lookup, input: {city: Paris}}
  ending: tool_calls
