format: 2
title: Two whole calls share one chunk
protocol: openai-chat
provider: Cerebras
provenance: reconstructed
sender: compatible
tags: [tool-identity]
sources: [https://github.com/maruel/genai/blob/66b63e62283f032dc40f348b3a9885221bad394e/providers/cerebras/testdata/TestClient/Scoreboard/gemma-4-31b/GenStream-Tools-ToolBias-USA.yaml]
description: >-
  Cerebras sends parallel calls in one delta. A client that reads the first entry loses the second call.
wire:
  envelope: {id: chatcmpl-1, object: chat.completion.chunk, created: 1767000000, model: m}
  frames:
    - data: {choices: [{index: 0, delta: {role: assistant, tool_calls: [{index: 0, id: call_1, type: function, function: {name: lookup, arguments: '{"city":"Paris"}'}}, {index: 1, id: call_2, type: function, function: {name: lookup, arguments: '{"city":"Rome"}'}}]}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {}, finish_reason: tool_calls}]}
    - data: "[DONE]"
expect:
  tool_calls:
    - {id: call_1, name: lookup, input: {city: Paris}}
    - {id: call_2, name: lookup, input: {city: Rome}}
  ending: tool_calls
