format: 2
title: OpenRouter sends Gemini's signature as an encrypted detail
protocol: openai-chat
provider: OpenRouter
provenance: reconstructed
sender: compatible
tags: [history, reasoning]
sources:
  - https://github.com/earendil-works/pi/pull/260
  - https://github.com/massgen/MassGen/issues/624
description: >-
  Gemini refuses the call unless the encrypted entry comes back. A client that keeps the reasoning string alone loses
  it. The unsigned text entry may be left out.
model: google/gemini-3-pro-preview
modes: [loop]
wire:
  envelope: {id: chatcmpl-1, object: chat.completion.chunk, created: 1767000000, model: google/gemini-3-pro-preview}
  frames:
    - data: {choices: [{index: 0, delta: {role: assistant, reasoning: I need the weather., reasoning_details: [{type: reasoning.text, text: I need the weather., format: google-gemini-v1, index: 0}]}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {reasoning_details: [{type: reasoning.encrypted, id: call_1, data: c2lnLW9uZQ==, format: google-gemini-v1, index: 0}], tool_calls: [{index: 0, id: call_1, type: function, function: {name: lookup, arguments: '{"city":"Paris"}'}}]}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {}, finish_reason: tool_calls}]}
    - data: "[DONE]"
expect:
  reasoning: I need the weather.
  tool_calls:
    - {id: call_1, name: lookup, input: {city: Paris}}
  ending: tool_calls
next: [gemini-details-dropped]
