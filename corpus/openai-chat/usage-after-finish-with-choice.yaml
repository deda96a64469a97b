format: 2
title: The usage chunk has a choice with an empty delta
protocol: openai-chat
provider: OpenRouter
provenance: reconstructed
sender: compatible
tags: [usage]
sources: [https://github.com/pydantic/pydantic-ai/blob/4fda38988f2939fa6ea9cdefcf120693e10ef491/tests/models/cassettes/test_openrouter/test_openrouter_stream_error.yaml]
description: >-
  OpenRouter sends the usage last, as OpenAI does, but the list of choices is not empty. A client that stops at the
  finish reason, or wants an empty list, has none.
wire:
  envelope: {id: chatcmpl-1, object: chat.completion.chunk, created: 1767000000, model: m}
  frames:
    - data: {choices: [{index: 0, delta: {role: assistant, content: Hello}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {}, finish_reason: stop}]}
    - data: {choices: [{index: 0, delta: {content: ""}, finish_reason: null}], usage: {prompt_tokens: 9, completion_tokens: 1, total_tokens: 10}}
    - data: "[DONE]"
expect:
  text: Hello
  ending: stop
  usage: {input_tokens: 9, output_tokens: 1}
