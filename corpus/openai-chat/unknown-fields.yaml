format: 2
title: Chunks have fields that the types lack
protocol: openai-chat
provider: Together
provenance: reconstructed
sender: compatible
tags: [envelope]
sources: [https://github.com/Arize-ai/openinference/blob/1fe497f1d9f45a07eee55d97fe185e020560f9c7/python/instrumentation/openinference-instrumentation-together/tests/openinference/instrumentation/together/cassettes/test_instrumentor/test_chat_stream.yaml]
description: >-
  Together repeats the text beside the delta and adds token ids. A client that forbids unknown keys fails, and one
  that reads both doubles the text.
wire:
  envelope: {id: chatcmpl-1, object: chat.completion.chunk, created: 1767000000, model: m}
  frames:
    - data: {choices: [{index: 0, delta: {role: assistant, content: Hello, token_id: 9906}, finish_reason: null, text: Hello, seed: null}]}
    - data: {choices: [{index: 0, delta: {}, finish_reason: stop}]}
    - data: "[DONE]"
expect:
  text: Hello
  ending: stop
