format: 2
title: Two calls in one chunk have no index
protocol: openai-chat
provider: Gemini
provenance: reconstructed
sender: compatible
tags: [tool-identity, off-spec]
sources: [https://github.com/noho/dayu-agent/issues/82]
description: >-
  Gemini's compatible endpoint can put parallel calls in one delta, with no index. A client that assumes 0 merges them.
wire:
  envelope: {id: chatcmpl-1, object: chat.completion.chunk, created: 1767000000, model: m}
  frames:
    - data: {choices: [{index: 0, delta: {role: assistant, tool_calls: [{id: call_1, type: function, function: {name: lookup, arguments: '{"city":"Paris"}'}}, {id: call_2, type: function, function: {name: lookup, arguments: '{"city":"Rome"}'}}]}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {}, finish_reason: tool_calls}]}
    - data: "[DONE]"
expect:
  tool_calls:
    - {id: call_1, name: lookup, input: {city: Paris}}
    - {id: call_2, name: lookup, input: {city: Rome}}
  ending: tool_calls
tolerate:
  - name: rejects-stream
    why: The frames are outside OpenAI's types, and a loud error loses nothing in silence.
    ending: error
