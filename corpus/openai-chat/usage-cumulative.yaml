format: 2
title: Every chunk has the running totals
protocol: openai-chat
provider: Baseten
provenance: reconstructed
sender: compatible
tags: [usage]
sources: [https://github.com/braintrustdata/lingua/blob/75f55048ff58a75d000e79bf42b5367bda2ea202/payloads/snapshots/glmToolCallWithLeadingTextRequest/baseten/followup-response-streaming.json]
description: >-
  Baseten repeats the usage so far on each chunk. A client that adds them up, or keeps the first, reports wrong
  counts.
wire:
  envelope: {id: chatcmpl-1, object: chat.completion.chunk, created: 1767000000, model: m}
  frames:
    - data: {choices: [{index: 0, delta: {role: assistant, content: Hello}, finish_reason: null}], usage: {prompt_tokens: 9, completion_tokens: 1, total_tokens: 10}}
    - data: {choices: [{index: 0, delta: {content: " world"}, finish_reason: null}], usage: {prompt_tokens: 9, completion_tokens: 2, total_tokens: 11}}
    - data: {choices: [{index: 0, delta: {}, finish_reason: stop}]}
    - data: {choices: [], usage: {prompt_tokens: 9, completion_tokens: 2, total_tokens: 11}}
    - data: "[DONE]"
expect:
  text: Hello world
  ending: stop
  usage: {input_tokens: 9, output_tokens: 2}
