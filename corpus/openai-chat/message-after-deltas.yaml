format: 2
title: The last chunk has the whole message and no delta
protocol: openai-chat
provenance: reconstructed
sender: unknown
tags: [envelope, content, off-spec]
sources: [https://github.com/abundantbeing/hermes-browser-extension/issues/11]
description: >-
  One report, which names no server, says that a stream can end with a message that repeats the deltas. A client added
  it to them, and doubled the text.
wire:
  envelope: {id: chatcmpl-1, object: chat.completion.chunk, created: 1767000000, model: m}
  frames:
    - data: {choices: [{index: 0, delta: {role: assistant, content: Hello}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {content: " world"}, finish_reason: null}]}
    - data: {choices: [{index: 0, message: {role: assistant, content: Hello world}, finish_reason: stop}]}
    - data: "[DONE]"
expect:
  text: Hello world
  ending: stop
tolerate:
  - name: rejects-stream
    why: The frames are outside OpenAI's types, and a loud error loses nothing in silence.
    ending: error
  - name: skips-frame
    why: The last frame has no delta. A client that skips it has the whole text, and claims no finish reason.
    ending: other
