format: 2
title: The user goes on after a whole call and a cut one
protocol: openai-chat
provider: OpenAI
provenance: synthetic
sender: vendor
tags: [history, truncation]
sources:
  - https://github.com/CopilotKit/CopilotKit/pull/7277
description: >-
  A client may run nothing from a cut turn. The whole call must then be answered with an error or left out, or the
  user's next message is refused. The source has the fault, but not this trigger.
model: gpt-4.1
modes: [follow-up]
wire:
  envelope: {id: chatcmpl-1, object: chat.completion.chunk, created: 1767000000, model: gpt-4.1}
  frames:
    - data: {choices: [{index: 0, delta: {role: assistant, tool_calls: [{index: 0, id: call_1, type: function, function: {name: lookup, arguments: '{"city":"Paris"}'}}]}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {tool_calls: [{index: 1, id: call_2, type: function, function: {name: lookup, arguments: '{"city":"Ro'}}]}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {}, finish_reason: length}]}
    - data: "[DONE]"
expect:
  tool_calls:
    - {id: call_1, name: lookup, input: {city: Paris}}
  unfinished_calls:
    - {id: call_2, name: lookup}
  ending: length
next: [call-without-result]
