format: 2
title: Each delta has empty values for the channels that it does not use
protocol: openai-chat
provider: vLLM
provenance: reconstructed
sender: compatible
tags: [content, reasoning]
sources: [https://github.com/microsoft/vscode/pull/330038]
description: >-
  vLLM put an empty list of calls on every delta. A client took the branch for calls, and lost the whole answer.
wire:
  envelope: {id: chatcmpl-1, object: chat.completion.chunk, created: 1767000000, model: m}
  frames:
    - data: {choices: [{index: 0, delta: {role: assistant, reasoning_content: A gree, content: "", tool_calls: []}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {reasoning_content: ting., content: "", tool_calls: []}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {reasoning_content: "", content: Hel, tool_calls: []}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {reasoning_content: "", content: lo, tool_calls: []}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {}, finish_reason: stop}]}
    - data: "[DONE]"
expect:
  text: Hello
  reasoning: A greeting.
  ending: stop
