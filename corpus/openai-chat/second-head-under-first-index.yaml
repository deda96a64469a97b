format: 2
title: A second call opens under index 0, and goes on under index 1
protocol: openai-chat
provider: Ollama
provenance: reconstructed
sender: compatible
tags: [tool-identity]
sources:
  - https://github.com/agno-agi/agno/issues/8879
  - https://github.com/agno-agi/agno/pull/8880
description: >-
  Ollama's cloud sent this for a DeepSeek model. A client that went by the index alone joined the head of the second
  call to the first, and was left with two calls of broken JSON.
wire:
  envelope: {id: chatcmpl-1, object: chat.completion.chunk, created: 1767000000, model: m}
  frames:
    - data: {choices: [{index: 0, delta: {role: assistant, tool_calls: [{index: 0, id: call_1, type: function, function: {name: lookup, arguments: '{"city":"Paris"}'}}]}, finish_reason: null}]}
    # A new id under the old index.
    - data: {choices: [{index: 0, delta: {tool_calls: [{index: 0, id: call_2, type: function, function: {name: lookup, arguments: '{"city":'}}]}, finish_reason: null}]}
    # The rest of it, under the index that it should have had.
    - data: {choices: [{index: 0, delta: {tool_calls: [{index: 1, function: {arguments: '"Rome"}'}}]}, finish_reason: null}]}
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
  - name: aborts-second-call
    why: A client that will not guess whose the last fragment is may keep the first call, and report the second as broken.
    tool_calls: [{id: call_1, name: lookup, input: {city: Paris}}]
    unfinished_calls: [{id: call_2, name: lookup}]
