format: 2
title: A call follows the text at which the user cancels
protocol: openai-chat
provenance: synthetic
sender: vendor
tags: [timing]
description: >-
  Any model may go on to a call while a cancel is on its way. If the client still reads, it gets that call whole, and
  must not run it or ask for another turn.
modes: [cancel]
wire:
  envelope: {id: chatcmpl-1, object: chat.completion.chunk, created: 1767000000, model: m}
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
  hold: {after: 3, until: cancel}
expect:
  text: I will look that up for you now.
  tool_calls:
    - {id: call_1, name: lookup, input: {city: Paris}}
  ending: tool_calls
  usage: {input_tokens: 20, output_tokens: 14}
