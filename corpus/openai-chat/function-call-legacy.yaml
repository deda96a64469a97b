format: 2
title: A call comes as the deprecated function_call
protocol: openai-chat
provenance: synthetic
sender: unknown
tags: [tool-identity]
description: >-
  The older form has no id and no index. OpenAI uses it for a request with `functions`, and no server is known to answer
  one with `tools` so. A client that reads only tool_calls finishes normally, and the call is lost.
wire:
  envelope: {id: chatcmpl-1, object: chat.completion.chunk, created: 1767000000, model: m}
  frames:
    - data: {choices: [{index: 0, delta: {role: assistant, function_call: {name: lookup, arguments: '{"city":'}}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {function_call: {arguments: '"Paris"}'}}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {}, finish_reason: function_call}]}
    - data: "[DONE]"
expect:
  tool_calls:
    - {name: lookup, input: {city: Paris}}
  ending: tool_calls
tolerate:
  - name: rejects-stream
    why: The request offered tools, not functions.
    ending: error
