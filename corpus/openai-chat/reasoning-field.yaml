format: 2
title: The reasoning is in a field named reasoning
protocol: openai-chat
provider: Ollama
provenance: reconstructed
sender: compatible
tags: [reasoning]
sources: [https://github.com/crmne/ruby_llm/blob/fb5a49bf04da78d3e74496431ad1c99df5e7e5f0/spec/fixtures/vcr_cassettes/chat_streaming_responses_ollama_qwen3_reports_consistent_token_counts_compared_to_non-streaming.yml]
description: >-
  Ollama uses this name. A client that shows reasoning, but reads only reasoning_content, drops it in silence.
wire:
  envelope: {id: chatcmpl-1, object: chat.completion.chunk, created: 1767000000, model: m}
  frames:
    - data: {choices: [{index: 0, delta: {role: assistant, content: "", reasoning: A gree}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {content: "", reasoning: ting.}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {content: Hello}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {}, finish_reason: stop}]}
    - data: "[DONE]"
expect:
  text: Hello
  reasoning: A greeting.
  ending: stop
