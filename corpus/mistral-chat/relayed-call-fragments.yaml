format: 2
title: A relayed model sends a call in fragments beside empty text
protocol: mistral-chat
provider: Mistral
provenance: reconstructed
sender: vendor
tags: [tool-arguments, tool-identity]
sources:
  - https://github.com/earendil-works/pi/issues/8387
  - https://github.com/vercel/ai/issues/19178
description: >-
  GLM models on Mistral split a call, with no id and an empty name on the later entries. Clients that expected one
  whole call to a chunk rejected the fragment, or ran the tool without its input.
wire:
  envelope: {id: "5f0c1e7a", object: chat.completion.chunk, created: 1767000000, model: m, p: abcdef}
  frames:
    - data: {choices: [{index: 0, delta: {role: assistant, content: ""}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {index: 0, content: "", tool_calls: [{id: chatcmpl-tool-1, type: function, function: {name: lookup, arguments: '{"city":"Par'}, index: 0}]}, finish_reason: null}]}
    # No id, and an empty name.
    - data: {choices: [{index: 0, delta: {index: 0, content: "", tool_calls: [{type: function, function: {name: "", arguments: 'is"}'}, index: 0}]}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {content: ""}, finish_reason: tool_calls}]}
    - data: "[DONE]"
expect:
  tool_calls:
    - {id: chatcmpl-tool-1, name: lookup, input: {city: Paris}}
  ending: tool_calls
tolerate:
  - name: replaces-id
    why: A client may turn an id into the nine characters that Mistral's own calls have.
    tool_calls: [{name: lookup, input: {city: Paris}}]
