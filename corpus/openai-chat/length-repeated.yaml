format: 2
title: The finish reason length comes twice
protocol: openai-chat
provider: OpenRouter
provenance: reconstructed
sender: compatible
tags: [endings, truncation]
sources: [https://github.com/pydantic/pydantic-ai/blob/4fda38988f2939fa6ea9cdefcf120693e10ef491/tests/models/cassettes/test_openrouter/test_openrouter_stream_error.yaml]
description: >-
  OpenRouter repeats the reason on the next chunk. A client that joins every string ends with lengthlength, which it
  may then take for a normal stop.
wire:
  envelope: {id: chatcmpl-1, object: chat.completion.chunk, created: 1767000000, model: m}
  frames:
    - data: {choices: [{index: 0, delta: {role: assistant, content: The capital of}, finish_reason: length}]}
    # The same reason again.
    - data: {choices: [{index: 0, delta: {content: ""}, finish_reason: length}]}
    - data: "[DONE]"
expect:
  text: The capital of
  ending: length
