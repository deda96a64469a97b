format: 2
title: The token limit cuts arguments, and DashScope refuses them back
protocol: openai-chat
provider: DashScope
provenance: synthetic
sender: compatible
tags: [history, truncation]
sources:
  - https://github.com/HKUDS/nanobot/issues/1487
  - https://github.com/HKUDS/nanobot/issues/2469
description: >-
  The cut text is no JSON, so it must not be in the history when the user asks the model to go on.
model: qwen3.5-plus
modes: [loop, follow-up]
wire:
  envelope: {id: chatcmpl-1, object: chat.completion.chunk, created: 1767000000, model: qwen3.5-plus}
  frames:
    - data: {choices: [{index: 0, delta: {role: assistant, tool_calls: [{index: 0, id: call_1, type: function, function: {name: lookup, arguments: '{"city":"Pa'}}]}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {}, finish_reason: length}]}
    - data: "[DONE]"
expect:
  unfinished_calls:
    - {id: call_1, name: lookup}
  ending: length
next: [broken-arguments]
