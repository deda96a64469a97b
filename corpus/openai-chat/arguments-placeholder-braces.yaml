format: 2
title: The opening entry has {} before the real arguments
protocol: openai-chat
provider: Envoy AI Gateway
provenance: reconstructed
sender: compatible
tags: [tool-arguments]
sources: [https://github.com/envoyproxy/ai-gateway/issues/1465]
description: >-
  Envoy AI Gateway passed on Claude's empty opening input. A client that closes a call as soon as its JSON parses runs
  the tool with {}.
wire:
  envelope: {id: chatcmpl-1, object: chat.completion.chunk, created: 1767000000, model: m}
  frames:
    # These are not the arguments.
    - data: {choices: [{index: 0, delta: {role: assistant, tool_calls: [{index: 0, id: call_1, type: function, function: {name: lookup, arguments: "{}"}}]}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {tool_calls: [{index: 0, function: {arguments: '{"city":'}}]}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {tool_calls: [{index: 0, function: {arguments: '"Paris"}'}}]}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {}, finish_reason: tool_calls}]}
    - data: "[DONE]"
expect:
  unfinished_calls:
    - {id: call_1, name: lookup}
  ending: tool_calls
tolerate:
  - name: recovers
    why: The braces are a placeholder, and the rest is whole JSON.
    tool_calls: [{id: call_1, name: lookup, input: {city: Paris}}]
    unfinished_calls: []
