format: 2
title: Every chunk has an empty id
protocol: openai-chat
provider: Snowflake
provenance: reconstructed
sender: compatible
tags: [envelope]
sources: [https://github.com/pydantic/pydantic-ai/blob/4fda38988f2939fa6ea9cdefcf120693e10ef491/tests/models/cassettes/test_snowflake/test_snowflake_model_streaming.yaml]
description: >-
  Snowflake leaves the id blank throughout. A client that skips chunks without an id, to pass over Azure's first one,
  loses the answer.
wire:
  envelope: {id: "", object: chat.completion.chunk, created: 0, model: m}
  frames:
    - data: {choices: [{index: 0, delta: {role: assistant, content: Hello}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {}, finish_reason: stop}]}
    - data: "[DONE]"
expect:
  text: Hello
  ending: stop
