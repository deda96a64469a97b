format: 2
title: A call has index -1
protocol: openai-chat
provider: Bedrock Access Gateway
provenance: reconstructed
sender: compatible
tags: [tool-identity]
sources: [https://github.com/aws-samples/bedrock-access-gateway/issues/203]
description: >-
  A gateway for Bedrock sent a negative index, and a client crashed on it.
wire:
  envelope: {id: chatcmpl-1, object: chat.completion.chunk, created: 1767000000, model: m}
  frames:
    - data: {choices: [{index: 0, delta: {role: assistant, tool_calls: [{index: -1, id: call_1, type: function, function: {name: lookup, arguments: ""}}]}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {tool_calls: [{index: -1, function: {arguments: '{"city":"Paris"}'}}]}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {}, finish_reason: tool_calls}]}
    - data: "[DONE]"
expect:
  tool_calls:
    - {id: call_1, name: lookup, input: {city: Paris}}
  ending: tool_calls
tolerate:
  - name: rejects-stream
    why: OpenAI counts calls from 0, and a loud error loses nothing in silence.
    ending: error
