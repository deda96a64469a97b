format: 2
title: The arguments are an object, not JSON text
protocol: openai-chat
provider: LiteLLM
provenance: reconstructed
sender: compatible
tags: [tool-arguments, off-spec]
sources: [https://github.com/BerriAI/litellm/pull/37792]
description: >-
  LiteLLM in front of Ollama passed the object on as it was. A client that joins arguments as text fails, or hands
  over a printed object.
wire:
  envelope: {id: chatcmpl-1, object: chat.completion.chunk, created: 1767000000, model: m}
  frames:
    # No quotes around the arguments.
    - data: {choices: [{index: 0, delta: {role: assistant, tool_calls: [{index: 0, id: call_1, type: function, function: {name: lookup, arguments: {city: Paris}}}]}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {}, finish_reason: tool_calls}]}
    - data: "[DONE]"
expect:
  tool_calls:
    - {id: call_1, name: lookup, input: {city: Paris}}
  ending: tool_calls
tolerate:
  - name: rejects-stream
    why: The frames are outside OpenAI's types, and a loud error loses nothing in silence.
    ending: error
