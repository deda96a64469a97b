format: 2
title: Reasoning, then the answer
protocol: mistral-chat
provenance: synthetic
sender: vendor
tags: [plain, reasoning]
sources: [https://github.com/mistralai/platform-docs-public/blob/7925ed1f1b7f02a453d3747e88aa58d1537c304c/src/content/en/docs/studio-api/conversations/reasoning/page.mdx]
description: >-
  Reasoning comes as thinking parts in a content list, and the answer as plain strings.
non_streamed: true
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
