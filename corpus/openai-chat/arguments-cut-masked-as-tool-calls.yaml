format: 2
title: The arguments are cut, but the finish reason is tool_calls
protocol: openai-chat
provider: vLLM
provenance: reconstructed
sender: compatible
tags: [truncation, tool-arguments, endings]
sources: [https://github.com/vllm-project/vllm/issues/53269]
description: >-
  vLLM reported tool_calls for a call that the token limit had cut. A client that trusts the reason and repairs the
  JSON runs the tool with half a value.
wire:
  envelope: {id: chatcmpl-1, object: chat.completion.chunk, created: 1767000000, model: m}
  frames:
    - data: {choices: [{index: 0, delta: {role: assistant, tool_calls: [{index: 0, id: call_1, type: function, function: {name: lookup, arguments: ""}}]}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {tool_calls: [{index: 0, function: {arguments: '{"city":"Par'}}]}, finish_reason: null}]}
    # The reason claims success.
    - data: {choices: [{index: 0, delta: {}, finish_reason: tool_calls}]}
    - data: "[DONE]"
expect:
  unfinished_calls:
    - {id: call_1, name: lookup}
  ending: tool_calls
