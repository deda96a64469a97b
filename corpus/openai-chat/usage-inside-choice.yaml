format: 2
title: The usage is inside the choice
protocol: openai-chat
provider: Moonshot
provenance: reconstructed
sender: compatible
tags: [usage, envelope]
sources: [https://github.com/earendil-works/pi/issues/2017]
description: >-
  Moonshot puts the usage beside the delta. Reading it there is optional, but an unknown key must not cost the answer.
wire:
  envelope: {id: chatcmpl-1, object: chat.completion.chunk, created: 1767000000, model: m}
  frames:
    - data: {choices: [{index: 0, delta: {role: assistant, content: Hello}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {}, finish_reason: stop, usage: {prompt_tokens: 9, completion_tokens: 1, total_tokens: 10}}]}
    - data: "[DONE]"
expect:
  text: Hello
  ending: stop
