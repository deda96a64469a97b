format: 1
title: A whole call ends with the finish reason stop
protocol: openai-chat
provider: Gemini
provenance: reconstructed
tags: [endings, tool-identity]
sources: [https://github.com/googleapis/python-genai/issues/2868]
description: >-
  Gemini's compatible endpoint says stop after a streamed call. A client that looks for calls only under tool_calls
  loses it.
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
