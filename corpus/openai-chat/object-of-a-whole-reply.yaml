format: 2
title: The chunks have the object of a whole reply
protocol: openai-chat
provider: Perplexity
provenance: reconstructed
sender: compatible
tags: [envelope, off-spec]
sources: [https://github.com/perplexityai/api-discussion/issues/209]
description: >-
  Perplexity called its chunks chat.completion, as the capture in a report on another fault shows. A client that keeps
  only chunks of the right object loses the answer.
wire:
  envelope: {id: chatcmpl-1, object: chat.completion, created: 1767000000, model: m}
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
