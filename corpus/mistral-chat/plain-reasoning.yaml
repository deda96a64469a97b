format: 1
title: Reasoning, then the answer
protocol: mistral-chat
provenance: synthetic
tags: [plain, reasoning]
description: >-
  Reasoning comes as thinking parts in a content list, and the answer as plain strings.
wire:
  envelope: {id: "5f0c1e7a", object: chat.completion.chunk, created: 1767000000, model: m, p: abcdef}
  frames:
    - data: {choices: [{index: 0, delta: {role: assistant, content: ""}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {content: [{type: thinking, thinking: [{type: text, text: "The user "}]}]}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {content: [{type: thinking, thinking: [{type: text, text: greets me.}]}]}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {content: Hello}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {content: " there."}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {content: ""}, finish_reason: stop}], usage: {prompt_tokens: 9, completion_tokens: 7, total_tokens: 16}}
    - data: "[DONE]"
expect:
  text: Hello there.
  reasoning: The user greets me.
  ending: stop
  usage: {input_tokens: 9, output_tokens: 7}
