format: 2
title: The whole arguments are sent again after their fragments
protocol: openai-chat
provider: Eliza Cloud
provenance: reconstructed
sender: compatible
tags: [tool-arguments]
sources: [https://github.com/elizaOS/eliza/pull/16973]
description: >-
  Eliza Cloud streamed the fragments and then the whole call. Joined, that is two objects, and the tool must not run
  with {}, or twice.
wire:
  envelope: {id: chatcmpl-1, object: chat.completion.chunk, created: 1767000000, model: m}
  frames:
    - data: {choices: [{index: 0, delta: {role: assistant, tool_calls: [{index: 0, id: call_1, type: function, function: {name: lookup, arguments: '{"city":'}}]}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {tool_calls: [{index: 0, function: {arguments: '"Paris"}'}}]}, finish_reason: null}]}
    # All of it again.
    - data: {choices: [{index: 0, delta: {tool_calls: [{index: 0, function: {arguments: '{"city":"Paris"}'}}]}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {}, finish_reason: tool_calls}]}
    - data: "[DONE]"
expect:
  unfinished_calls:
    - {id: call_1, name: lookup}
  ending: tool_calls
tolerate:
  - name: recovers
    why: Both copies say the same.
    tool_calls: [{id: call_1, name: lookup, input: {city: Paris}}]
    unfinished_calls: []
