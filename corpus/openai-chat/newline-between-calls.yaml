format: 2
title: A newline comes between two calls
protocol: openai-chat
provider: unnamed Qwen endpoint
provenance: reconstructed
sender: compatible
tags: [content, tool-identity]
sources: [https://github.com/pydantic/pydantic-ai/issues/8208]
description: >-
  A Qwen endpoint sent a line feed as text between its calls. A client sent it to a text part that it had closed, and
  the stream failed.
wire:
  envelope: {id: chatcmpl-1, object: chat.completion.chunk, created: 1767000000, model: m}
  frames:
    - data: {choices: [{index: 0, delta: {role: assistant, content: Checking.}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {tool_calls: [{index: 0, id: call_1, type: function, function: {name: lookup, arguments: '{"city":"Paris"}'}}]}, finish_reason: null}]}
    # Text again, after a call.
    - data: {choices: [{index: 0, delta: {content: "\n"}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {tool_calls: [{index: 1, id: call_2, type: function, function: {name: lookup, arguments: '{"city":"Rome"}'}}]}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {}, finish_reason: tool_calls}]}
    - data: "[DONE]"
expect:
  text: "Checking.\n"
  tool_calls:
    - {id: call_1, name: lookup, input: {city: Paris}}
    - {id: call_2, name: lookup, input: {city: Rome}}
  ending: tool_calls
tolerate:
  - name: drops-blank-text
    why: Whitespace between two calls says nothing.
    text: Checking.
