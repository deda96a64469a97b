format: 2
title: Each chunk has the message so far beside its delta
protocol: openai-chat
provider: Perplexity
provenance: reconstructed
sender: compatible
tags: [envelope, content, off-spec]
sources: [https://github.com/maruel/genai/blob/66b63e62283f032dc40f348b3a9885221bad394e/providers/perplexity/testdata/TestClient/Scoreboard/sonar-reasoning-pro_thinking/GenStream-TopLogprobs.yaml]
description: >-
  Perplexity sends both, and calls each chunk a chat.completion. A client that reads both doubles the text.
wire:
  envelope: {id: chatcmpl-1, object: chat.completion, created: 1767000000, model: m}
  frames:
    - data: {choices: [{index: 0, delta: {role: assistant, content: Hello}, finish_reason: null, message: {role: assistant, content: Hello}}]}
    - data: {choices: [{index: 0, delta: {content: " world"}, finish_reason: null, message: {role: assistant, content: Hello world}}]}
    - data: {choices: [{index: 0, delta: {content: ""}, finish_reason: stop, message: {role: assistant, content: Hello world}}]}
    - data: "[DONE]"
expect:
  text: Hello world
  ending: stop
tolerate:
  - name: rejects-stream
    why: The frames are outside OpenAI's types, and a loud error loses nothing in silence.
    ending: error
