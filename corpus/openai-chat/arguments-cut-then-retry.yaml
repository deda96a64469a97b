format: 2
title: The socket is cut inside a call's arguments, and a retry gets the whole turn
protocol: openai-chat
provenance: synthetic
sender: vendor
tags: [timing]
description: >-
  Any network can do this. A client that retries must begin the call anew, and not join the two attempts' arguments.
modes: [turn, live]
wire:
  envelope: {id: chatcmpl-1, object: chat.completion.chunk, created: 1767000000, model: m}
  frames:
    - data: {choices: [{index: 0, delta: {role: assistant, content: "I will "}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {content: "look that "}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {content: up for you}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {content: " now."}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {tool_calls: [{index: 0, id: call_1, type: function, function: {name: lookup, arguments: ""}}]}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {tool_calls: [{index: 0, function: {arguments: '{"city":'}}]}, finish_reason: null}]}
  abort: true
  hold: {after: 6, until: text}
expect:
  text: I will look that up for you now.
  unfinished_calls:
    - {id: call_1, name: lookup}
  ending: cut
retry:
  wire:
    envelope: {id: chatcmpl-2, object: chat.completion.chunk, created: 1767000000, model: m}
    frames:
      - data: {choices: [{index: 0, delta: {role: assistant, content: "I will "}, finish_reason: null}]}
      - data: {choices: [{index: 0, delta: {content: "look that "}, finish_reason: null}]}
      - data: {choices: [{index: 0, delta: {content: up for you}, finish_reason: null}]}
      - data: {choices: [{index: 0, delta: {content: " now."}, finish_reason: null}]}
      - data: {choices: [{index: 0, delta: {tool_calls: [{index: 0, id: call_1, type: function, function: {name: lookup, arguments: ""}}]}, finish_reason: null}]}
      - data: {choices: [{index: 0, delta: {tool_calls: [{index: 0, function: {arguments: '{"city":'}}]}, finish_reason: null}]}
      - data: {choices: [{index: 0, delta: {tool_calls: [{index: 0, function: {arguments: '"Paris"}'}}]}, finish_reason: null}]}
      - data: {choices: [{index: 0, delta: {}, finish_reason: tool_calls}]}
      - data: {choices: [], usage: {prompt_tokens: 20, completion_tokens: 14, total_tokens: 34}}
      - data: "[DONE]"
  expect:
    text: I will look that up for you now.
    tool_calls:
      - {id: call_1, name: lookup, input: {city: Paris}}
    ending: tool_calls
    usage: {input_tokens: 20, output_tokens: 14}
