format: 2
title: The reasoning is in a field named reasoning_text
protocol: openai-chat
provider: GitHub Copilot
provenance: reconstructed
sender: compatible
tags: [reasoning]
sources: [https://github.com/BerriAI/litellm/issues/35021]
description: >-
  GitHub Copilot uses this name, with a signature in a delta of its own. A client dropped both. Few other servers use
  it.
wire:
  envelope: {id: chatcmpl-1, object: chat.completion.chunk, created: 1767000000, model: m}
  frames:
    - data: {choices: [{index: 0, delta: {role: assistant, reasoning_text: A greeting.}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {reasoning_opaque: c2ln}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {content: Hello}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {}, finish_reason: stop}]}
    - data: "[DONE]"
expect:
  text: Hello
  reasoning: A greeting.
  ending: stop
tolerate:
  - name: omits-reasoning
    why: Only one provider puts reasoning there, and a client for servers at large need not know it.
    reasoning: ""
