format: 2
title: The content holds Mistral's thinking parts
protocol: openai-chat
provider: Mistral
provenance: reconstructed
sender: compatible
rejection_is_fault: true
tags: [reasoning, off-spec]
sources: [https://github.com/symfony/ai/issues/2422]
description: >-
  Mistral sends reasoning inside the content list, also to clients that take it for a compatible server. One that
  expected a string crashed.
wire:
  envelope: {id: chatcmpl-1, object: chat.completion.chunk, created: 1767000000, model: m}
  frames:
    - data: {choices: [{index: 0, delta: {role: assistant, content: [{type: thinking, thinking: [{type: text, text: A greeting.}]}]}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {content: Hello}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {}, finish_reason: stop}]}
    - data: "[DONE]"
expect:
  text: Hello
  reasoning: A greeting.
  ending: stop
tolerate:
  - name: rejects-stream
    why: The frames are outside OpenAI's types, and a loud error loses nothing in silence.
    ending: error
  - name: omits-reasoning
    why: Only one provider puts reasoning there, and a client for servers at large need not know it.
    reasoning: ""
