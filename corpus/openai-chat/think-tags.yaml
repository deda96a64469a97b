format: 2
title: The reasoning is in the text, between tags
protocol: openai-chat
provider: Perplexity
provenance: reconstructed
sender: compatible
tags: [reasoning, content]
sources: [https://github.com/maruel/genai/blob/66b63e62283f032dc40f348b3a9885221bad394e/providers/perplexity/testdata/TestClient/Scoreboard/sonar-reasoning-pro_thinking/GenStream-TopLogprobs.yaml]
description: >-
  Perplexity sends its reasoning as content, and a tag can span two deltas. A client may keep the tags or move the
  thought, but must not lose or mangle it.
wire:
  envelope: {id: chatcmpl-1, object: chat.completion.chunk, created: 1767000000, model: m}
  frames:
    - data: {choices: [{index: 0, delta: {role: assistant, content: "<thi"}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {content: "nk>A greeting.</th"}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {content: "ink>Hello"}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {}, finish_reason: stop}]}
    - data: "[DONE]"
expect:
  text: "<think>A greeting.</think>Hello"
  ending: stop
tolerate:
  - name: moves-thought
    why: The tags mark reasoning.
    text: Hello
    reasoning: A greeting.
