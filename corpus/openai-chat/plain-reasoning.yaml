format: 2
title: Reasoning, then the answer
protocol: openai-chat
provider: Xiaomi
provenance: synthetic
sender: compatible
tags: [plain, reasoning]
sources: [https://github.com/maruel/genai/blob/66b63e62283f032dc40f348b3a9885221bad394e/providers/xiaomi/testdata/TestClient/Scoreboard/mimo-v2.5_thinking/GenStream-Tools-WebSearch.yaml]
description: >-
  OpenAI streams no reasoning here, but many servers do, Xiaomi among them. It comes as reasoning_content, its most
  common name, and then the answer follows.
non_streamed: true
wire:
  envelope: {id: chatcmpl-1, object: chat.completion.chunk, created: 1767000000, model: m}
  frames:
    - data: {choices: [{index: 0, delta: {role: assistant, content: ""}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {reasoning_content: "The user "}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {reasoning_content: greets me.}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {content: Hello}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {content: " there."}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {}, finish_reason: stop}]}
    - data: {choices: [], usage: {prompt_tokens: 9, completion_tokens: 7, total_tokens: 16}}
    - data: "[DONE]"
expect:
  text: Hello there.
  reasoning: The user greets me.
  ending: stop
  usage: {input_tokens: 9, output_tokens: 7}
