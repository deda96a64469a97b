format: 2
title: A thinking part holds an empty list
protocol: mistral-chat
provider: Mistral
provenance: reconstructed
sender: vendor
tags: [reasoning]
sources: [https://github.com/pydantic/pydantic-ai/blob/4fda38988f2939fa6ea9cdefcf120693e10ef491/tests/models/cassettes/test_mistral/test_mistral_model_thinking_part_iter.yaml]
description: >-
  Mistral sends a thinking part with nothing in it. A client that reads its first item crashes.
wire:
  envelope: {id: "5f0c1e7a", object: chat.completion.chunk, created: 1767000000, model: m, p: abcdef}
  frames:
    - data: {choices: [{index: 0, delta: {role: assistant, content: ""}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {content: [{type: thinking, thinking: [{type: text, text: A greeting.}]}]}, finish_reason: null}]}
    # The list is empty.
    - data: {choices: [{index: 0, delta: {content: [{type: thinking, thinking: []}]}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {content: Hello}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {content: ""}, finish_reason: stop}]}
    - data: "[DONE]"
expect:
  text: Hello
  reasoning: A greeting.
  ending: stop
