format: 2
title: A proxy sends empty arguments, and refuses them back
protocol: openai-chat
provider: unnamed Claude proxy
provenance: reconstructed
sender: compatible
tags: [history, tool-arguments]
sources:
  - https://github.com/MoonshotAI/kimi-cli/pull/1764
  - https://github.com/agno-agi/agno/pull/9229
description: >-
  The tool runs with no input. Claude needs an object there, so the history must say {} where the wire said nothing.
model: claude-sonnet-4-5
modes: [loop]
wire:
  envelope: {id: chatcmpl-1, object: chat.completion.chunk, created: 1767000000, model: claude-sonnet-4-5}
  frames:
    - data: {choices: [{index: 0, delta: {role: assistant, tool_calls: [{index: 0, id: call_1, type: function, function: {name: now, arguments: ''}}]}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {}, finish_reason: tool_calls}]}
    - data: "[DONE]"
expect:
  tool_calls:
    - {id: call_1, name: now, input: {}}
  ending: tool_calls
next: [empty-arguments]
