format: 2
title: A call has no arguments key
protocol: openai-chat
provider: llama.cpp
provenance: reconstructed
sender: compatible
tags: [tool-arguments]
sources: [https://github.com/QwenLM/qwen-code/pull/6250]
description: >-
  llama.cpp leaves the key out for a tool without parameters. A client dropped the call, and then failed the turn as
  empty.
wire:
  envelope: {id: chatcmpl-1, object: chat.completion.chunk, created: 1767000000, model: m}
  frames:
    - data: {choices: [{index: 0, delta: {role: assistant, tool_calls: [{index: 0, id: call_1, type: function, function: {name: now}}]}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {}, finish_reason: tool_calls}]}
    - data: "[DONE]"
expect:
  tool_calls:
    - {id: call_1, name: now, input: {}}
  ending: tool_calls
