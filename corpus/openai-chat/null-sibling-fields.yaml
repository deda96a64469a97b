format: 2
title: Each delta has null for the channels that it does not use
protocol: openai-chat
provider: Xiaomi
provenance: reconstructed
sender: compatible
tags: [content, reasoning]
sources: [https://github.com/maruel/genai/blob/66b63e62283f032dc40f348b3a9885221bad394e/providers/xiaomi/testdata/TestClient/Scoreboard/mimo-v2.5_thinking/GenStream-Tools-ToolBias-USA.yaml]
description: >-
  Xiaomi writes every key each time. A client that tests for the key joins null to the text, or loops over it.
wire:
  envelope: {id: chatcmpl-1, object: chat.completion.chunk, created: 1767000000, model: m}
  frames:
    - data: {choices: [{index: 0, delta: {role: assistant, reasoning_content: A greeting., content: null, tool_calls: null}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {reasoning_content: null, role: null, content: Hello, tool_calls: null}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {}, finish_reason: stop}]}
    - data: "[DONE]"
expect:
  text: Hello
  reasoning: A greeting.
  ending: stop
