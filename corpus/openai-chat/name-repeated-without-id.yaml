format: 2
title: The last fragment repeats the name, but not the id
protocol: openai-chat
provider: unnamed Qwen endpoint
provenance: reconstructed
sender: compatible
tags: [tool-identity]
sources:
  - https://github.com/agentscope-ai/agentscope-java/pull/1223
  - https://github.com/agentscope-ai/agentscope-java/issues/1216
description: >-
  A Qwen endpoint named the tool again on its last fragment. A client took any entry with a name for a new call, so the
  closing brace became a call of its own.
wire:
  envelope: {id: chatcmpl-1, object: chat.completion.chunk, created: 1767000000, model: m}
  frames:
    - data: {choices: [{index: 0, delta: {role: assistant, tool_calls: [{index: 0, id: call_1, type: function, function: {name: lookup, arguments: '{"city":"Paris"'}}]}, finish_reason: null}]}
    # The same index, so the same call.
    - data: {choices: [{index: 0, delta: {tool_calls: [{index: 0, id: null, type: function, function: {name: lookup, arguments: "}"}}]}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {}, finish_reason: tool_calls}]}
    - data: "[DONE]"
expect:
  tool_calls:
    - {id: call_1, name: lookup, input: {city: Paris}}
  ending: tool_calls
