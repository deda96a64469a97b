format: 2
title: The content is a list of text parts
protocol: openai-chat
provider: Databricks
provenance: reconstructed
sender: compatible
tags: [content, off-spec]
sources: [https://github.com/databricks/appkit/pull/559]
description: >-
  Databricks sends typed parts for some models. A client that read only strings dropped the whole answer.
model: databricks-gpt-oss-120b
wire:
  envelope: {id: chatcmpl-1, object: chat.completion.chunk, created: 1767000000, model: m}
  frames:
    - data: {choices: [{index: 0, delta: {role: assistant, content: [{type: text, text: Hello}]}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {content: " world"}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {}, finish_reason: stop}]}
    - data: "[DONE]"
expect:
  text: Hello world
  ending: stop
tolerate:
  - name: rejects-stream
    why: The frames are outside OpenAI's types, and a loud error loses nothing in silence.
    ending: error
