format: 2
title: A choice has filter results and no delta
protocol: openai-chat
provider: Azure OpenAI
provenance: reconstructed
sender: compatible
tags: [envelope, off-spec]
sources:
  - https://github.com/openai/openai-python/issues/2313
  - https://github.com/vercel/ai/issues/1675
description: >-
  Azure's asynchronous filter adds such chunks during the stream and at its end. Clients read the delta and crashed.
wire:
  envelope: {id: chatcmpl-1, object: chat.completion.chunk, created: 1767000000, model: m}
  frames:
    - data: {choices: [{index: 0, delta: {role: assistant, content: Hello}, finish_reason: null}]}
    # No delta.
    - data: {id: "", object: "", created: 0, model: "", choices: [{index: 0, finish_reason: null, content_filter_offsets: {check_offset: 5, start_offset: 0, end_offset: 5}}]}
    - data: {choices: [{index: 0, delta: {content: " world"}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {}, finish_reason: stop}]}
    - data: {id: "", object: "", created: 0, model: "", choices: [{index: 0, finish_reason: null, content_filter_offsets: {check_offset: 5, start_offset: 0, end_offset: 5}}]}
    - data: "[DONE]"
expect:
  text: Hello world
  ending: stop
