format: 2
title: A whole reply has null for its content
protocol: anthropic-messages
provider: Ollama 0.24.0
provenance: recorded
sender: compatible
tags: [truncation, envelope, off-spec]
sources: [https://github.com/ollama/ollama/tree/v0.24.0]
description: >-
  The token limit cut a call, of which Ollama sends nothing. A client that iterates over the content crashes, and never
  reports the limit.
wire:
  streamed: false
  headers: {content-type: application/json}
  frames:
    - data: "{\"id\":\"msg_31cf9245a89529492819c3ef\",\"type\":\"message\",\"role\":\"assistant\",\"model\":\"smollm2\",\"content\":null,\"stop_reason\":\"max_tokens\",\"usage\":{\"input_tokens\":105,\"output_tokens\":19}}\n"
expect:
  ending: length
  usage: {input_tokens: 105, output_tokens: 19}
tolerate:
  - name: rejects-reply
    why: The reply is outside the official types, so a client may refuse it aloud.
    ending: error
