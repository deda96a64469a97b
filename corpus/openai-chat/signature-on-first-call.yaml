format: 2
title: Gemini signs the first of two calls
protocol: openai-chat
provider: Gemini
provenance: reconstructed
sender: compatible
tags: [history]
sources:
  - https://ai.google.dev/gemini-api/docs/thought-signatures
  - https://github.com/securo-finance/securo/issues/884
description: >-
  The signature must return on the call that it came with. The second call has none, and may be given a stand-in.
model: gemini-3-pro-preview
modes: [loop]
wire:
  envelope: {id: chatcmpl-1, object: chat.completion.chunk, created: 1767000000, model: gemini-3-pro-preview}
  frames:
    - data: {choices: [{index: 0, delta: {role: assistant, tool_calls: [{index: 0, id: call_1, type: function, function: {name: lookup, arguments: '{"city":"Paris"}'}, extra_content: {google: {thought_signature: c2lnLW9uZQ==}}}]}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {tool_calls: [{index: 1, id: call_2, type: function, function: {name: lookup, arguments: '{"city":"Rome"}'}}]}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {}, finish_reason: tool_calls}]}
    - data: "[DONE]"
expect:
  tool_calls:
    - {id: call_1, name: lookup, input: {city: Paris}}
    - {id: call_2, name: lookup, input: {city: Rome}}
  ending: tool_calls
next: [call-signature-dropped, call-signature-replaced]
