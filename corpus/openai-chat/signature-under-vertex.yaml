format: 2
title: A gateway puts a call's signature under the key vertex
protocol: openai-chat
provider: Hebo Gateway
provenance: reconstructed
sender: unknown
tags: [history]
sources:
  - https://github.com/8monkey-ai/hebo-gateway/issues/226
  - https://github.com/earendil-works/pi/issues/6733
description: >-
  A client that returns extra_content as it came is right here too. One that looks only under google loses the
  signature. The spelling is one gateway's, and the sources are only a feature request and a report that was closed
  with no action.
model: google/gemini-3-flash-preview
modes: [loop]
wire:
  envelope: {id: chatcmpl-1, object: chat.completion.chunk, created: 1767000000, model: google/gemini-3-flash-preview}
  frames:
    - data: {choices: [{index: 0, delta: {role: assistant, tool_calls: [{index: 0, id: call_1, type: function, function: {name: lookup, arguments: '{"city":"Paris"}'}, extra_content: {vertex: {thought_signature: c2lnLW9uZQ==}}}]}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {}, finish_reason: tool_calls}]}
    - data: "[DONE]"
expect:
  tool_calls:
    - {id: call_1, name: lookup, input: {city: Paris}}
  ending: tool_calls
next: [call-signature-dropped, call-signature-replaced]
