format: 2
title: Every delta has the role
protocol: openai-chat
provider: Ollama
provenance: reconstructed
sender: compatible
tags: [envelope, content]
sources: [https://github.com/crmne/ruby_llm/blob/fb5a49bf04da78d3e74496431ad1c99df5e7e5f0/spec/fixtures/vcr_cassettes/chat_streaming_responses_ollama_qwen3_reports_consistent_token_counts_compared_to_non-streaming.yml]
description: >-
  Ollama names the role each time. A client that takes a role for the start of a message, or for a delta without
  content, loses text.
wire:
  envelope: {id: chatcmpl-1, object: chat.completion.chunk, created: 1767000000, model: m}
  frames:
    - data: {choices: [{index: 0, delta: {role: assistant, content: Hello}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {content: " world", role: assistant}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {}, finish_reason: stop}]}
    - data: "[DONE]"
expect:
  text: Hello world
  ending: stop
