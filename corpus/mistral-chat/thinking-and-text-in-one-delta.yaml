format: 2
title: One delta holds a thinking part and a text part
protocol: mistral-chat
provider: Mistral
provenance: reconstructed
sender: vendor
tags: [reasoning, content]
sources: [https://github.com/mistralai/platform-docs-public/blob/7925ed1f1b7f02a453d3747e88aa58d1537c304c/src/content/en/docs/studio-api/conversations/reasoning/page.mdx]
description: >-
  By Mistral's docs, the content is a list, and the thought ends in the chunk where the answer begins. A client that
  reads one part loses the other.
wire:
  envelope: {id: "5f0c1e7a", object: chat.completion.chunk, created: 1767000000, model: m, p: abcdef}
  frames:
    - data: {choices: [{index: 0, delta: {role: assistant, content: [{type: thinking, thinking: [{type: text, text: A gree}]}]}, finish_reason: null}]}
    # Two parts.
    - data: {choices: [{index: 0, delta: {content: [{type: thinking, thinking: [{type: text, text: ting.}]}, {type: text, text: Hel}]}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {content: lo}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {content: ""}, finish_reason: stop}]}
    - data: "[DONE]"
expect:
  text: Hello
  reasoning: A greeting.
  ending: stop
