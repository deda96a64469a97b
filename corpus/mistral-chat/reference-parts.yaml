format: 2
title: Reference parts come between the words
protocol: mistral-chat
provenance: synthetic
sender: unknown
tags: [content, reasoning]
sources: [https://github.com/vercel/ai/pull/4747]
description: >-
  Mistral sends citations in the content, and its types allow one inside a thought too. A citation has no text. A
  client that reads text from every part crashes. No source shows a citation inside a thought.
wire:
  envelope: {id: "5f0c1e7a", object: chat.completion.chunk, created: 1767000000, model: m, p: abcdef}
  frames:
    - data: {choices: [{index: 0, delta: {role: assistant, content: [{type: thinking, thinking: [{type: text, text: See the atlas.}, {type: reference, reference_ids: [1]}]}]}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {content: Paris}, finish_reason: null}]}
    # No text in this part.
    - data: {choices: [{index: 0, delta: {content: [{type: reference, reference_ids: [1]}]}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {content: " it is."}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {content: ""}, finish_reason: stop}]}
    - data: "[DONE]"
expect:
  text: Paris it is.
  reasoning: See the atlas.
  ending: stop
