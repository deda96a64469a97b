format: 2
title: A whole call shares its chunk with the finish reason
protocol: mistral-chat
provider: Mistral
provenance: reconstructed
sender: vendor
tags: [tool-identity, endings]
sources: [https://github.com/vercel/ai/blob/ed857f50f112e23930b0c2dd8d532cc8bebbc911/packages/mistral/src/__fixtures__/mistral-tool-call.chunks.txt]
description: >-
  This is how Mistral's own models call a tool: in one chunk, with no index and no type. A client that handles the
  finish first, or requires either field, loses the call.
wire:
  envelope: {id: "5f0c1e7a", object: chat.completion.chunk, created: 1767000000, model: m, p: abcdef}
  frames:
    - data: {choices: [{index: 0, delta: {role: assistant, content: ""}, finish_reason: null}]}
    # The call, the reason and the usage are all here.
    - data: {choices: [{index: 0, delta: {content: null, tool_calls: [{id: k3Fq9ZpA1, function: {name: lookup, arguments: '{"city":"Paris"}'}}]}, finish_reason: tool_calls}], usage: {prompt_tokens: 20, completion_tokens: 8, total_tokens: 28}}
    - data: "[DONE]"
expect:
  tool_calls:
    - {id: k3Fq9ZpA1, name: lookup, input: {city: Paris}}
  ending: tool_calls
  usage: {input_tokens: 20, output_tokens: 8}
