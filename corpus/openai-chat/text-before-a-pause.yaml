format: 2
title: The model pauses in the middle of its answer
protocol: openai-chat
provenance: synthetic
sender: vendor
tags: [timing]
description: >-
  Any model takes time between deltas. The rest is sent only once the application has some text, so a client that
  gathers the whole answer first waits in vain.
modes: [live]
wire:
  envelope: {id: chatcmpl-1, object: chat.completion.chunk, created: 1767000000, model: m}
  frames:
    - data: {choices: [{index: 0, delta: {role: assistant, content: "I will "}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {content: "look that "}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {content: up for you}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {content: " now."}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {}, finish_reason: stop}]}
    - data: {choices: [], usage: {prompt_tokens: 9, completion_tokens: 6, total_tokens: 15}}
    - data: "[DONE]"
  hold: {after: 3, until: text}
expect:
  text: I will look that up for you now.
  ending: stop
  usage: {input_tokens: 9, output_tokens: 6}
