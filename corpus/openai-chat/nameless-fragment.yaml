format: 2
title: A tool fragment never gets a name
protocol: openai-chat
provenance: reconstructed
sender: guarded
tags: [tool-identity]
sources: [https://github.com/anomalyco/opencode/pull/49167]
description: >-
  The model began a call, and the wire never says which. A client must mark it invalid or fail, since a normal finish
  hides that an action was lost.
tools: [{name: lookup}]
wire:
  envelope: {id: chatcmpl-1, object: chat.completion.chunk, created: 1767000000, model: m}
  frames:
    - data: {choices: [{index: 0, delta: {role: assistant, content: Hello}, finish_reason: null}]}
    # No id and no name, here or later.
    - data: {choices: [{index: 0, delta: {tool_calls: [{index: 0, function: {arguments: '{"city":"Paris"}'}}]}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {}, finish_reason: tool_calls}]}
    - data: "[DONE]"
expect:
  text: Hello
  unfinished_calls:
    - {}
  ending: tool_calls
