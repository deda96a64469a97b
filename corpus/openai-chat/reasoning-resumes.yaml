format: 2
title: The reasoning resumes after some of the answer
protocol: openai-chat
provenance: synthetic
sender: guarded
tags: [reasoning, content]
sources:
  - https://github.com/anvia-hq/anvia/pull/278
  - https://github.com/tinfoilsh/tinfoil-webapp/pull/394
description: >-
  Clients have been fixed for servers, which they do not name, that alternate the two channels. A client that closes the
  reasoning at the first text loses the second thought.
wire:
  envelope: {id: chatcmpl-1, object: chat.completion.chunk, created: 1767000000, model: m}
  frames:
    - data: {choices: [{index: 0, delta: {role: assistant, reasoning_content: A greeting.}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {content: Hello}, finish_reason: null}]}
    # Reasoning again.
    - data: {choices: [{index: 0, delta: {reasoning_content: " Say more."}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {content: " world"}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {}, finish_reason: stop}]}
    - data: "[DONE]"
expect:
  text: Hello world
  reasoning: A greeting. Say more.
  ending: stop
