format: 2
title: A chunk with no finish reason follows length
protocol: openai-chat
provider: OpenRouter
provenance: reconstructed
sender: compatible
tags: [endings, truncation, usage]
sources: [https://github.com/pydantic/pydantic-ai/blob/4fda38988f2939fa6ea9cdefcf120693e10ef491/tests/models/cassettes/test_openrouter/test_openrouter_stream_error.yaml]
description: >-
  OpenRouter puts the usage on a chunk whose choice has a null reason. A client that keeps the reason of the last
  chunk forgets that the answer was cut.
wire:
  envelope: {id: chatcmpl-1, object: chat.completion.chunk, created: 1767000000, model: m}
  frames:
    - data: {choices: [{index: 0, delta: {role: assistant, content: The capital of}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {}, finish_reason: length}]}
    # Null does not take the reason back.
    - data: {choices: [{index: 0, delta: {content: ""}, finish_reason: null}], usage: {prompt_tokens: 9, completion_tokens: 3, total_tokens: 12}}
    - data: "[DONE]"
expect:
  text: The capital of
  ending: length
  usage: {input_tokens: 9, output_tokens: 3}
