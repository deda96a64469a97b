format: 2
title: The same reasoning is in two fields
protocol: openai-chat
provider: mlx-vlm
provenance: reconstructed
sender: compatible
tags: [reasoning]
sources: [https://github.com/MoonshotAI/kimi-code/issues/3928]
description: >-
  mlx-vlm sends each thought under both names. A client read both, and doubled the reasoning.
wire:
  envelope: {id: chatcmpl-1, object: chat.completion.chunk, created: 1767000000, model: m}
  frames:
    - data: {choices: [{index: 0, delta: {role: assistant, reasoning: A greeting., reasoning_content: A greeting.}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {content: Hello}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {}, finish_reason: stop}]}
    - data: "[DONE]"
expect:
  text: Hello
  reasoning: A greeting.
  ending: stop
