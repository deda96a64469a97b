format: 2
title: A chunk has no choices
protocol: mistral-chat
provider: Azure AI Services
provenance: reconstructed
sender: compatible
tags: [envelope]
sources: [https://github.com/vercel/ai/issues/12501]
description: >-
  Mistral models on Azure add chunks with filter results and an empty list of choices. A client read the first choice
  and crashed.
wire:
  envelope: {id: "5f0c1e7a", object: chat.completion.chunk, created: 1767000000, model: m, p: abcdef}
  frames:
    # There is no first choice.
    - data: {choices: [], prompt_filter_results: [{prompt_index: 0, content_filter_results: {}}]}
    - data: {choices: [{index: 0, delta: {role: assistant, content: Hello}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {content: ""}, finish_reason: stop}]}
    - data: "[DONE]"
expect:
  text: Hello
  ending: stop
