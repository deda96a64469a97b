format: 2
title: The id comes after the name
protocol: openai-chat
provenance: reconstructed
sender: guarded
tags: [tool-identity]
sources:
  - https://github.com/unslothai/unsloth/pull/8754
  - https://github.com/apache/maka/pull/1995
description: >-
  Two clients allow for an id that comes on a later fragment, though neither names a server that sends it. A client that
  takes any id for a new call breaks this one in two.
wire:
  envelope: {id: chatcmpl-1, object: chat.completion.chunk, created: 1767000000, model: m}
  frames:
    - data: {choices: [{index: 0, delta: {role: assistant, tool_calls: [{index: 0, type: function, function: {name: lookup, arguments: '{"city":'}}]}, finish_reason: null}]}
    # The first id at this index.
    - data: {choices: [{index: 0, delta: {tool_calls: [{index: 0, id: call_1, function: {arguments: '"Paris"}'}}]}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {}, finish_reason: tool_calls}]}
    - data: "[DONE]"
expect:
  tool_calls:
    - {id: call_1, name: lookup, input: {city: Paris}}
  ending: tool_calls
tolerate:
  - name: makes-up-id
    why: The call was announced before its id came.
    tool_calls: [{name: lookup, input: {city: Paris}}]
  - name: rejects-stream
    why: A result cannot be sent back without an id, so a client may refuse to make one up.
    ending: error
