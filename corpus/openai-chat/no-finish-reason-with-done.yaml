format: 2
title: "[DONE] comes, but no finish reason"
protocol: openai-chat
provider: Snowflake
provenance: reconstructed
sender: compatible
tags: [endings]
sources: [https://github.com/pydantic/pydantic-ai/blob/4fda38988f2939fa6ea9cdefcf120693e10ef491/tests/models/cassettes/test_snowflake/test_snowflake_model_streaming.yaml]
description: >-
  Snowflake ends whole answers like this, and a gateway can end cut ones the same way. Good clients differ on whether
  to trust it, but the turn must end once and keep its text.
wire:
  envelope: {id: chatcmpl-1, object: chat.completion.chunk, created: 1767000000, model: m}
  frames:
    - data: {choices: [{index: 0, delta: {role: assistant, content: Hello}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {content: " world"}, finish_reason: null}]}
    # No chunk had a finish reason.
    - data: "[DONE]"
expect:
  text: Hello world
  ending: cut
