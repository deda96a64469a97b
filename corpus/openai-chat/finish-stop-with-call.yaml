format: 2
title: A whole call ends with the finish reason stop
protocol: openai-chat
provider: OpenAI
provenance: reconstructed
sender: vendor
tags: [endings, tool-identity]
sources:
  - https://github.com/vllm-project/vllm/pull/25054
  - https://github.com/ollama/ollama/pull/7963
  - https://github.com/googleapis/python-genai/issues/2868
description: >-
  OpenAI says stop after a call when the request names the tool, and Gemini's compatible endpoint after a streamed one.
  A client that looks for calls only under tool_calls loses it.
wire:
  envelope: {id: chatcmpl-1, object: chat.completion.chunk, created: 1767000000, model: m}
  frames:
    - data: {choices: [{index: 0, delta: {role: assistant, tool_calls: [{index: 0, id: call_1, type: function, function: {name: lookup, arguments: '{"city":"Paris"}'}}]}, finish_reason: null}]}
    # Not tool_calls.
    - data: {choices: [{index: 0, delta: {}, finish_reason: stop}]}
    - data: "[DONE]"
expect:
  tool_calls:
    - {id: call_1, name: lookup, input: {city: Paris}}
  ending: stop
