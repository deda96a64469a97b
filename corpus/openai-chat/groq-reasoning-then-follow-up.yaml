format: 2
title: Groq streams reasoning before an answer, and refuses reasoning_content
protocol: openai-chat
provider: Groq
provenance: reconstructed
sender: compatible
tags: [history, reasoning]
sources:
  - https://github.com/janhq/jan/issues/8136
  - https://github.com/tashfeenahmed/freellmapi/issues/1070
description: >-
  With no call in the turn, the renamed reasoning first goes out with the user's next message, and Groq refuses that.
model: openai/gpt-oss-120b
modes: [follow-up]
wire:
  envelope: {id: chatcmpl-1, object: chat.completion.chunk, created: 1767000000, model: openai/gpt-oss-120b}
  frames:
    - data: {choices: [{index: 0, delta: {role: assistant, reasoning: A greeting.}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {content: Hello}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {}, finish_reason: stop}]}
    - data: "[DONE]"
expect:
  text: Hello
  reasoning: A greeting.
  ending: stop
next: [reasoning-content-refused]
