format: 2
title: The last text shares its chunk with the finish reason
protocol: openai-chat
provider: Baseten
provenance: reconstructed
sender: compatible
tags: [endings, content]
sources: [https://github.com/braintrustdata/lingua/blob/75f55048ff58a75d000e79bf42b5367bda2ea202/payloads/snapshots/glmToolCallWithLeadingTextRequest/baseten/followup-response-streaming.json]
description: >-
  Baseten puts the last token and the reason in one chunk. A client that handles the finish first loses the token.
wire:
  envelope: {id: chatcmpl-1, object: chat.completion.chunk, created: 1767000000, model: m}
  frames:
    - data: {choices: [{index: 0, delta: {role: assistant, content: Hello}, finish_reason: null}]}
    # Text and finish together.
    - data: {choices: [{index: 0, delta: {content: " world"}, finish_reason: stop}]}
    - data: "[DONE]"
expect:
  text: Hello world
  ending: stop
