format: 2
title: The content type names no charset
protocol: openai-chat
provider: Groq
provenance: reconstructed
sender: compatible
tags: [framing, content]
sources:
  - https://github.com/Moyf/moys-asr-workflow/pull/132
  - https://github.com/pydantic/pydantic-ai/blob/4fda38988f2939fa6ea9cdefcf120693e10ef491/tests/models/cassettes/test_groq/test_groq_model_web_search_tool_stream.yaml
description: >-
  Groq, like many servers, names no charset, and an event stream is always UTF-8. A client that fell back to Latin-1
  garbled the text, and took its byte 0x85 for a line break.
wire:
  headers: {content-type: text/event-stream}
  envelope: {id: chatcmpl-1, object: chat.completion.chunk, created: 1767000000, model: m}
  frames:
    - data: {choices: [{index: 0, delta: {role: assistant, content: "Åland"}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {}, finish_reason: stop}]}
    - data: "[DONE]"
expect:
  text: "Åland"
  ending: stop
