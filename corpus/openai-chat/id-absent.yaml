format: 2
title: A call never gets an id
protocol: openai-chat
provider: Hugging Face
provenance: reconstructed
sender: compatible
tags: [tool-identity]
sources: [https://github.com/maruel/genai/blob/66b63e62283f032dc40f348b3a9885221bad394e/providers/huggingface/testdata/TestClient/Scoreboard/Qwen/Qwen3-4B_thinking/GenStream-Tools-SquareRoot-1.yaml]
description: >-
  A model behind Hugging Face sent a call with only an index and a name. A client that opens a call at its id drops it
  in silence.
wire:
  envelope: {id: chatcmpl-1, object: chat.completion.chunk, created: 1767000000, model: m}
  frames:
    - data: {choices: [{index: 0, delta: {role: assistant, tool_calls: [{index: 0, type: function, function: {name: lookup, arguments: '{"city":"Paris"}'}}]}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {}, finish_reason: tool_calls}]}
    - data: "[DONE]"
expect:
  tool_calls:
    - {name: lookup, input: {city: Paris}}
  ending: tool_calls
tolerate:
  - name: rejects-stream
    why: A result cannot be sent back without an id, so a client may refuse to make one up.
    ending: error
