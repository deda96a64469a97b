format: 2
title: A fragment begins with all that came before it
protocol: openai-chat
provenance: reconstructed
sender: vendor
tags: [tool-arguments]
sources: [https://github.com/NousResearch/hermes-agent/pull/35860]
description: >-
  A model can write a nested object that repeats its parent. A client took such a fragment for a snapshot, which
  replaces what came before, and had to withdraw that guess.
wire:
  envelope: {id: chatcmpl-1, object: chat.completion.chunk, created: 1767000000, model: m}
  frames:
    - data: {choices: [{index: 0, delta: {role: assistant, tool_calls: [{index: 0, id: call_1, type: function, function: {name: search, arguments: '{"not":'}}]}, finish_reason: null}]}
    # This continues the text. It does not restart it.
    - data: {choices: [{index: 0, delta: {tool_calls: [{index: 0, function: {arguments: '{"not":"Paris"}'}}]}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {tool_calls: [{index: 0, function: {arguments: "}"}}]}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {}, finish_reason: tool_calls}]}
    - data: "[DONE]"
expect:
  tool_calls:
    - {id: call_1, name: search, input: {not: {not: Paris}}}
  ending: tool_calls
