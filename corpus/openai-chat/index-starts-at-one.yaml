format: 2
title: The first call has index 1
protocol: openai-chat
provider: agentgateway
provenance: reconstructed
sender: compatible
rejection_is_fault: true
tags: [tool-identity]
sources:
  - https://github.com/vercel/ai/issues/18333
  - https://github.com/agentgateway/agentgateway/issues/2965
description: >-
  Gateways for Claude, such as agentgateway, passed on the number of its content block, so a call after text has index
  1. A client used the index as a position in a list, and crashed on the hole.
wire:
  envelope: {id: chatcmpl-1, object: chat.completion.chunk, created: 1767000000, model: m}
  frames:
    - data: {choices: [{index: 0, delta: {role: assistant, content: Checking.}, finish_reason: null}]}
    # There is no call 0.
    - data: {choices: [{index: 0, delta: {tool_calls: [{index: 1, id: call_1, type: function, function: {name: lookup, arguments: ""}}]}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {tool_calls: [{index: 1, function: {arguments: '{"city":"Paris"}'}}]}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {}, finish_reason: tool_calls}]}
    - data: "[DONE]"
expect:
  text: Checking.
  tool_calls:
    - {id: call_1, name: lookup, input: {city: Paris}}
  ending: tool_calls
tolerate:
  - name: rejects-stream
    why: OpenAI counts calls from 0, and a loud error loses nothing in silence.
    ending: error
