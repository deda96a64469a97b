format: 2
title: A call carries a signature
protocol: openai-chat
provider: Gemini
provenance: reconstructed
sender: compatible
tags: [tool-identity, history]
sources: [https://github.com/THU-MAIC/OpenMAIC/issues/1556]
description: >-
  Gemini's compatible endpoint adds a signature that must be sent back with the call. A client whose calls have only an
  id, a name and arguments loses it.
model: gemini-3-flash-preview
wire:
  envelope: {id: chatcmpl-1, object: chat.completion.chunk, created: 1767000000, model: m}
  frames:
    - data: {choices: [{index: 0, delta: {role: assistant, tool_calls: [{index: 0, id: call_1, type: function, function: {name: lookup, arguments: '{"city":"Paris"}'}, extra_content: {google: {thought_signature: c2ln}}}]}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {}, finish_reason: tool_calls}]}
    - data: "[DONE]"
expect:
  tool_calls:
    - {id: call_1, name: lookup, input: {city: Paris}}
  ending: tool_calls
next: [call-signature-dropped, call-signature-replaced]
