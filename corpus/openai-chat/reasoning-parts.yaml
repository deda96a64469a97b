format: 2
title: The content holds reasoning parts with a summary
protocol: openai-chat
provider: Databricks
provenance: reconstructed
sender: compatible
tags: [reasoning, off-spec]
sources: [https://github.com/tidyverse/ellmer/issues/822]
description: >-
  Databricks sends reasoning inside the content list. A client printed the list into the answer.
model: databricks-gpt-oss-120b
wire:
  envelope: {id: chatcmpl-1, object: chat.completion.chunk, created: 1767000000, model: m}
  frames:
    - data: {choices: [{index: 0, delta: {role: assistant, content: [{type: reasoning, summary: [{type: summary_text, text: A greeting.}]}]}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {content: Hello}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {}, finish_reason: stop}]}
    - data: "[DONE]"
expect:
  text: Hello
  reasoning: A greeting.
  ending: stop
tolerate:
  - name: rejects-stream
    why: The frames are outside OpenAI's types, and a loud error loses nothing in silence.
    ending: error
  - name: omits-reasoning
    why: Only one provider puts reasoning there, and a client for servers at large need not know it.
    reasoning: ""
