format: 2
title: Some text deltas are only whitespace
protocol: openai-chat
provenance: reconstructed
sender: vendor
tags: [content]
sources: [https://github.com/zavora-ai/adk-rust/pull/444]
description: >-
  A model's token can be all white space. A client skipped deltas that were blank once trimmed, which joined words and
  broke indentation.
wire:
  envelope: {id: chatcmpl-1, object: chat.completion.chunk, created: 1767000000, model: m}
  frames:
    - data: {choices: [{index: 0, delta: {role: assistant, content: Hello}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {content: " "}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {content: world}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {content: "\n\n"}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {content: "    "}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {content: code}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {}, finish_reason: stop}]}
    - data: "[DONE]"
expect:
  text: "Hello world\n\n    code"
  ending: stop
