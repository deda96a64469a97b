format: 2
title: Unfinished chunks have an empty finish reason
protocol: openai-chat
provider: CodeBuddy
provenance: reconstructed
sender: compatible
tags: [endings, off-spec]
sources:
  - https://github.com/CangShui/workbuddy-gateway/pull/3
  - https://github.com/wicm84266964/Buddy2api/pull/16
description: >-
  CodeBuddy writes "" where null belongs. A client that tests only for null closes the call early, or keeps the wrong
  reason and never runs it.
wire:
  envelope: {id: chatcmpl-1, object: chat.completion.chunk, created: 1767000000, model: m}
  frames:
    # An empty reason is no reason.
    - data: {choices: [{index: 0, delta: {role: assistant, content: Checking.}, finish_reason: ""}]}
    - data: {choices: [{index: 0, delta: {tool_calls: [{index: 0, id: call_1, type: function, function: {name: lookup, arguments: '{"city":'}}]}, finish_reason: ""}]}
    - data: {choices: [{index: 0, delta: {tool_calls: [{index: 0, function: {arguments: '"Paris"}'}}]}, finish_reason: ""}]}
    - data: {choices: [{index: 0, delta: {}, finish_reason: tool_calls}]}
    - data: "[DONE]"
expect:
  text: Checking.
  tool_calls:
    - {id: call_1, name: lookup, input: {city: Paris}}
  ending: tool_calls
tolerate:
  - name: rejects-stream
    why: The frames are outside OpenAI's types, and a loud error loses nothing in silence.
    ending: error
