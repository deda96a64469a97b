format: 2
title: The first chunk has no choices and a blank envelope
protocol: openai-chat
provider: Azure OpenAI
provenance: reconstructed
sender: compatible
tags: [envelope, off-spec]
sources: [https://github.com/vercel/ai/blob/ed857f50f112e23930b0c2dd8d532cc8bebbc911/packages/openai/src/chat/__fixtures__/azure-model-router.1.chunks.txt]
description: >-
  Azure begins with the results of its prompt filter. Clients read the first choice, or checked the object, and
  crashed.
wire:
  envelope: {id: chatcmpl-1, object: chat.completion.chunk, created: 1767000000, model: m}
  frames:
    # No choice, and no id.
    - data: {id: "", object: "", created: 0, model: "", choices: [], prompt_filter_results: [{prompt_index: 0, content_filter_results: {}}]}
    - data: {choices: [{index: 0, delta: {role: assistant, content: Hello}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {}, finish_reason: stop}]}
    - data: "[DONE]"
expect:
  text: Hello
  ending: stop
