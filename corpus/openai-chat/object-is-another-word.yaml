format: 2
title: The object of every chunk is another word
protocol: openai-chat
provenance: reconstructed
sender: unknown
tags: [envelope, off-spec]
sources: [https://github.com/router-for-me/CLIProxyAPI/issues/6031]
description: >-
  A gateway dropped every chunk whose object it did not know, and then blamed an empty stream. The report shows this
  with a sample, and names no server that sends it.
rejection_is_fault: true
wire:
  envelope: {id: chatcmpl-1, object: response, created: 1767000000, model: m}
  frames:
    - data: {choices: [{index: 0, delta: {role: assistant, content: Hello}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {}, finish_reason: stop}]}
    - data: "[DONE]"
expect:
  text: Hello
  ending: stop
tolerate:
  - name: rejects-stream
    why: The frames are outside OpenAI's types, and a loud error loses nothing in silence.
    ending: error
