format: 2
title: The rest of a call comes under another index
protocol: openai-chat
provenance: reconstructed
sender: unknown
tags: [tool-identity, tool-arguments]
sources: [https://github.com/dirac-run/dirac/pull/215]
description: >-
  A proposed fix, with no capture, says that Nebius and Cerebras can raise the index within a call. A client that drops
  the orphan fragment is left with cut arguments.
wire:
  envelope: {id: chatcmpl-1, object: chat.completion.chunk, created: 1767000000, model: m}
  frames:
    - data: {choices: [{index: 0, delta: {role: assistant, tool_calls: [{index: 0, id: call_1, type: function, function: {name: lookup, arguments: '{"city":'}}]}, finish_reason: null}]}
    # A new index, but no id and no name.
    - data: {choices: [{index: 0, delta: {tool_calls: [{index: 1, function: {arguments: '"Paris"}'}}]}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {}, finish_reason: tool_calls}]}
    - data: "[DONE]"
expect:
  unfinished_calls:
    - {id: call_1, name: lookup}
    - {}
  ending: tool_calls
tolerate:
  - name: reattaches
    why: A nameless fragment can only belong to the one open call.
    tool_calls: [{id: call_1, name: lookup, input: {city: Paris}}]
    unfinished_calls: []
  - name: aborts-once
    why: The two pieces are one broken call, and one abort reports it.
    unfinished_calls: [{id: call_1, name: lookup}]
