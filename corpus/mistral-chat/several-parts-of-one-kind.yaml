format: 2
title: A list holds several thoughts, and another several texts
protocol: mistral-chat
provenance: synthetic
sender: unknown
tags: [reasoning, content]
description: >-
  Both lists can have any length. A client that keeps the first item, or the last, loses the rest.
wire:
  envelope: {id: "5f0c1e7a", object: chat.completion.chunk, created: 1767000000, model: m, p: abcdef}
  frames:
    - data: {choices: [{index: 0, delta: {role: assistant, content: [{type: thinking, thinking: [{type: text, text: "One. "}, {type: text, text: "Two. "}]}, {type: thinking, thinking: [{type: text, text: Three.}]}]}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {content: [{type: text, text: Hello}, {type: text, text: " world"}]}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {content: ""}, finish_reason: stop}]}
    - data: "[DONE]"
expect:
  text: Hello world
  reasoning: One. Two. Three.
  ending: stop
