format: 2
title: An error follows the finish reason length
protocol: openai-chat
provider: OpenRouter
provenance: reconstructed
sender: compatible
tags: [errors, late-content]
sources: [https://github.com/pydantic/pydantic-ai/blob/4fda38988f2939fa6ea9cdefcf120693e10ef491/tests/models/cassettes/test_openrouter/test_openrouter_stream_error.yaml]
description: >-
  OpenRouter sent its error on the usage chunk, after the reason. A client that stops at the reason knows that the
  turn is not whole, but never learns why.
wire:
  envelope: {id: chatcmpl-1, object: chat.completion.chunk, created: 1767000000, model: m}
  frames:
    - data: {choices: [{index: 0, delta: {role: assistant, reasoning_content: The user asks}, finish_reason: length}]}
    # The error is late.
    - data: {choices: [{index: 0, delta: {content: ""}, finish_reason: null}], error: {code: 400, message: The token limit was reached.}}
    - data: "[DONE]"
expect:
  reasoning: The user asks
  ending: error
  error: The token limit was reached.
