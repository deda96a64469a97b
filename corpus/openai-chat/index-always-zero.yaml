format: 2
title: Parallel calls all have index 0
protocol: openai-chat
provider: Ollama
provenance: reconstructed
sender: compatible
tags: [tool-identity]
sources: [https://github.com/vercel/ai/pull/14277, https://github.com/mcowger/plexus/issues/691]
description: >-
  Ollama gave every call the same index, and so did the gateway Plexus. A client skipped the second call, or joined its
  arguments to the first.
wire:
  envelope: {id: chatcmpl-1, object: chat.completion.chunk, created: 1767000000, model: m}
  frames:
    - data: {choices: [{index: 0, delta: {role: assistant, tool_calls: [{index: 0, id: call_1, type: function, function: {name: lookup, arguments: '{"city":"Paris"}'}}]}, finish_reason: null}]}
    # A new id with a name is a new call.
    - data: {choices: [{index: 0, delta: {tool_calls: [{index: 0, id: call_2, type: function, function: {name: lookup, arguments: '{"city":"Rome"}'}}]}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {}, finish_reason: tool_calls}]}
    - data: "[DONE]"
expect:
  tool_calls:
    - {id: call_1, name: lookup, input: {city: Paris}}
    - {id: call_2, name: lookup, input: {city: Rome}}
  ending: tool_calls
tolerate:
  - name: rejects-stream
    why: Two ids at one index are ambiguous, and a loud error loses nothing in silence.
    ending: error
