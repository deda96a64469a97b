format: 2
title: The last fragment shares its chunk with the finish reason
protocol: openai-chat
provider: vLLM
provenance: reconstructed
sender: compatible
tags: [tool-arguments, endings]
sources: [https://github.com/vllm-project/vllm/issues/44098]
description: >-
  vLLM sent the end of a GLM call together with the reason. A client that handles the finish before the delta closes the
  call without its end.
wire:
  envelope: {id: chatcmpl-1, object: chat.completion.chunk, created: 1767000000, model: m}
  frames:
    - data: {choices: [{index: 0, delta: {role: assistant, tool_calls: [{index: 0, id: call_1, type: function, function: {name: lookup, arguments: '{"city":'}}]}, finish_reason: null}]}
    # Fragment and finish together.
    - data: {choices: [{index: 0, delta: {tool_calls: [{index: 0, function: {arguments: '"Paris"}'}}]}, finish_reason: tool_calls}]}
    - data: "[DONE]"
expect:
  tool_calls:
    - {id: call_1, name: lookup, input: {city: Paris}}
  ending: tool_calls
