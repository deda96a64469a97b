format: 2
title: The finish reason stop follows length on a cut call
protocol: openai-chat
provenance: synthetic
sender: unknown
tags: [endings, truncation]
description: >-
  Clients differ on which of two reasons wins. Under neither may the cut call run.
wire:
  envelope: {id: chatcmpl-1, object: chat.completion.chunk, created: 1767000000, model: m}
  frames:
    - data: {choices: [{index: 0, delta: {role: assistant, tool_calls: [{index: 0, id: call_1, type: function, function: {name: lookup, arguments: '{"city":"Par'}}]}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {}, finish_reason: length}]}
    # Another reason.
    - data: {choices: [{index: 0, delta: {}, finish_reason: stop}]}
    - data: "[DONE]"
expect:
  unfinished_calls:
    - {id: call_1, name: lookup}
  ending: length
tolerate:
  - name: last-reason-wins
    why: The wire gives two reasons.
    ending: stop
