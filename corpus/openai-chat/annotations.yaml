format: 2
title: A delta holds only citations
protocol: openai-chat
provider: Xiaomi
provenance: reconstructed
sender: compatible
tags: [envelope, server-tools]
sources: [https://github.com/maruel/genai/blob/66b63e62283f032dc40f348b3a9885221bad394e/providers/xiaomi/testdata/TestClient/Scoreboard/mimo-v2.5_thinking/GenStream-Tools-WebSearch.yaml]
description: >-
  Xiaomi sends the results of its web search as annotations, before any text. They must not cost the answer.
wire:
  envelope: {id: chatcmpl-1, object: chat.completion.chunk, created: 1767000000, model: m}
  frames:
    - data: {choices: [{index: 0, delta: {role: assistant, content: "", annotations: [{type: url_citation, url: "https://example.com/paris", title: Paris}]}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {content: Paris}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {}, finish_reason: stop}]}
    - data: "[DONE]"
expect:
  text: Paris
  ending: stop
