format: 2
title: The finish reason comes twice after a call
protocol: openai-chat
provider: OpenRouter
provenance: reconstructed
sender: compatible
tags: [endings, usage]
sources: [https://github.com/QwenLM/qwen-code/issues/2402]
description: >-
  OpenRouter sent a second chunk with the same reason. A client replaced its result with that of the empty chunk, and
  lost the call. Another way to go wrong is to run it twice.
wire:
  envelope: {id: chatcmpl-1, object: chat.completion.chunk, created: 1767000000, model: m}
  frames:
    - data: {choices: [{index: 0, delta: {role: assistant, tool_calls: [{index: 0, id: call_1, type: function, function: {name: lookup, arguments: '{"city":"Paris"}'}}]}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {}, finish_reason: tool_calls}]}
    # The same reason again.
    - data: {choices: [{index: 0, delta: {content: ""}, finish_reason: tool_calls}], usage: {prompt_tokens: 20, completion_tokens: 8, total_tokens: 28}}
    - data: "[DONE]"
expect:
  tool_calls:
    - {id: call_1, name: lookup, input: {city: Paris}}
  ending: tool_calls
  usage: {input_tokens: 20, output_tokens: 8}
