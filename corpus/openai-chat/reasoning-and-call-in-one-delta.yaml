format: 2
title: One delta ends the reasoning and opens a call
protocol: openai-chat
provider: vLLM
provenance: reconstructed
sender: compatible
tags: [reasoning, tool-identity]
sources: [https://github.com/vllm-project/vllm/pull/42691]
description: >-
  A chunk of several tokens can span the two. A client that takes one branch for each delta loses the thought or the
  call.
wire:
  envelope: {id: chatcmpl-1, object: chat.completion.chunk, created: 1767000000, model: m}
  frames:
    - data: {choices: [{index: 0, delta: {role: assistant, reasoning_content: Look it}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {tool_calls: [{index: 0, id: call_1, type: function, function: {name: lookup, arguments: '{"city":'}}], reasoning_content: " up."}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {tool_calls: [{index: 0, function: {arguments: '"Paris"}'}}]}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {}, finish_reason: tool_calls}]}
    - data: "[DONE]"
expect:
  reasoning: Look it up.
  tool_calls:
    - {id: call_1, name: lookup, input: {city: Paris}}
  ending: tool_calls
