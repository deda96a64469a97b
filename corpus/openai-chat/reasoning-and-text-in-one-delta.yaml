format: 2
title: One delta ends the reasoning and begins the answer
protocol: openai-chat
provider: vLLM
provenance: reconstructed
sender: compatible
tags: [reasoning, content]
sources: [https://github.com/BerriAI/litellm/issues/27492]
description: >-
  vLLM fills both fields when the thought ends inside a chunk. A client took one branch, and answers began in the
  middle of a word.
wire:
  envelope: {id: chatcmpl-1, object: chat.completion.chunk, created: 1767000000, model: m}
  frames:
    - data: {choices: [{index: 0, delta: {role: assistant, reasoning_content: A gree}, finish_reason: null}]}
    # Both fields.
    - data: {choices: [{index: 0, delta: {reasoning_content: ting., content: Hel}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {content: lo}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {}, finish_reason: stop}]}
    - data: "[DONE]"
expect:
  text: Hello
  reasoning: A greeting.
  ending: stop
