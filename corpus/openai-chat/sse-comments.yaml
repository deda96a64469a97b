format: 2
title: Comments come before and between the events
protocol: openai-chat
provider: OpenRouter
provenance: reconstructed
sender: compatible
tags: [framing]
sources: [https://github.com/pydantic/pydantic-ai/blob/4fda38988f2939fa6ea9cdefcf120693e10ef491/tests/models/cassettes/test_openrouter/test_openrouter_stream_error.yaml]
description: >-
  OpenRouter keeps a slow stream alive with comment lines. A client that takes every block for an event tries to parse
  nothing as JSON.
wire:
  envelope: {id: chatcmpl-1, object: chat.completion.chunk, created: 1767000000, model: m}
  frames:
    - raw: ": keep-alive\n\n"
    - data: {choices: [{index: 0, delta: {role: assistant, content: Hello}, finish_reason: null}]}
    - raw: ": keep-alive\n\n"
    - data: {choices: [{index: 0, delta: {content: " world"}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {}, finish_reason: stop}]}
    - data: "[DONE]"
expect:
  text: Hello world
  ending: stop
