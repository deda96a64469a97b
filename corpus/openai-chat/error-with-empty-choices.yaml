format: 2
title: An error rides on a chunk with no choices
protocol: openai-chat
provider: OpenRouter
provenance: reconstructed
sender: compatible
tags: [errors]
sources: [https://github.com/diegosouzapw/OmniRoute/pull/8210]
description: >-
  OpenRouter sent a normal envelope with an error in it. A client took it for the usage chunk, and reported an empty
  success.
wire:
  envelope: {id: chatcmpl-1, object: chat.completion.chunk, created: 1767000000, model: m}
  frames:
    # Not a usage chunk.
    - data: {choices: [], error: {code: 502, message: The model is overloaded.}}
expect:
  ending: error
  error: The model is overloaded.
