format: 2
title: A whole call ends with [DONE] and no finish reason
protocol: openai-chat
provider: Hugging Face
provenance: reconstructed
sender: compatible
tags: [endings, tool-identity]
sources: [https://github.com/maruel/genai/blob/66b63e62283f032dc40f348b3a9885221bad394e/providers/huggingface/testdata/TestClient/Scoreboard/Qwen/Qwen3-4B_thinking/GenStream-Tools-SquareRoot-1.yaml]
description: >-
  A model behind Hugging Face ended a call without any reason. A client that trusts [DONE] must also hand over the
  call, which it may have kept for the finish.
wire:
  envelope: {id: chatcmpl-1, object: chat.completion.chunk, created: 1767000000, model: m}
  frames:
    - data: {choices: [{index: 0, delta: {role: assistant, tool_calls: [{index: 0, id: call_1, type: function, function: {name: lookup, arguments: ""}}]}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {tool_calls: [{index: 0, function: {arguments: '{"city":"Paris"}'}}]}, finish_reason: null}]}
    # No chunk had a finish reason.
    - data: "[DONE]"
expect:
  tool_calls:
    - {id: call_1, name: lookup, input: {city: Paris}}
  ending: cut
