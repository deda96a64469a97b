format: 2
title: A second choice is mixed in with the first
protocol: openai-chat
provenance: synthetic
sender: unknown
tags: [envelope, content]
description: >-
  With two answers, a chunk holds either or both, in any order. A client that reads the first entry whatever its index
  mixes them. No server is known to send a second answer to a request for one.
wire:
  envelope: {id: chatcmpl-1, object: chat.completion.chunk, created: 1767000000, model: m}
  frames:
    - data: {choices: [{index: 0, delta: {role: assistant, content: Hello}, finish_reason: null}]}
    # First in its list, but not the first choice.
    - data: {choices: [{index: 1, delta: {role: assistant, content: Good}, finish_reason: null}]}
    - data: {choices: [{index: 1, delta: {content: " day"}, finish_reason: stop}, {index: 0, delta: {content: " world"}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {}, finish_reason: stop}]}
    - data: "[DONE]"
expect:
  text: Hello world
  ending: stop
tolerate:
  - name: rejects-stream
    why: The request asked for one choice.
    ending: error
