format: 2
title: DashScope sends malformed arguments, and refuses them back
protocol: openai-chat
provider: DashScope
provenance: reconstructed
sender: compatible
tags: [history, tool-arguments]
sources:
  - https://github.com/HKUDS/nanobot/issues/1487
  - https://github.com/HKUDS/nanobot/issues/2469
description: >-
  A client that answers with an error and echoes the text can never send another request. The call may be left out, sent
  as {} or wrapped in an object.
model: qwen3.5-plus
modes: [loop, follow-up]
wire:
  envelope: {id: chatcmpl-1, object: chat.completion.chunk, created: 1767000000, model: qwen3.5-plus}
  frames:
    - data: {choices: [{index: 0, delta: {role: assistant, tool_calls: [{index: 0, id: call_1, type: function, function: {name: lookup, arguments: '{"city": Paris}'}}]}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {}, finish_reason: tool_calls}]}
    - data: "[DONE]"
expect:
  unfinished_calls:
    - {id: call_1, name: lookup}
  ending: tool_calls
next: [broken-arguments]
