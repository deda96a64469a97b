format: 2
title: Two calls have no index
protocol: openai-chat
provider: Gemini
provenance: reconstructed
sender: compatible
rejection_is_fault: true
tags: [tool-identity, off-spec]
sources:
  - https://github.com/THU-MAIC/OpenMAIC/issues/1556
  - https://github.com/AstrBotDevs/AstrBot/pull/6692
  - https://github.com/router-for-me/CLIProxyAPI/issues/5058
description: >-
  Gemini's compatible endpoint leaves the index out, as did Continue's proxy and a server of GLM. Clients rejected the
  chunk, and one that assumes 0 merges parallel calls.
wire:
  envelope: {id: chatcmpl-1, object: chat.completion.chunk, created: 1767000000, model: m}
  frames:
    # Only the ids tell the calls apart.
    - data: {choices: [{index: 0, delta: {role: assistant, tool_calls: [{id: call_1, type: function, function: {name: lookup, arguments: '{"city":"Paris"}'}}]}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {tool_calls: [{id: call_2, type: function, function: {name: lookup, arguments: '{"city":"Rome"}'}}]}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {}, finish_reason: tool_calls}]}
    - data: "[DONE]"
expect:
  tool_calls:
    - {id: call_1, name: lookup, input: {city: Paris}}
    - {id: call_2, name: lookup, input: {city: Rome}}
  ending: tool_calls
tolerate:
  - name: rejects-stream
    why: OpenAI's types require the index, and a loud error loses nothing in silence.
    ending: error
