format: 2
title: The usage chunk has null choices
protocol: openai-chat
provenance: reconstructed
sender: guarded
rejection_is_fault: true
tags: [usage, envelope, off-spec]
sources: [https://github.com/pydantic/pydantic-ai/pull/5170]
description: >-
  A server that the report does not name wrote null for the list of choices, as the usage chunk does here. A client read
  the first choice and crashed.
wire:
  envelope: {id: chatcmpl-1, object: chat.completion.chunk, created: 1767000000, model: m}
  frames:
    - data: {choices: [{index: 0, delta: {role: assistant, content: Hello}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {}, finish_reason: stop}]}
    - data: {choices: null, usage: {prompt_tokens: 9, completion_tokens: 1, total_tokens: 10}}
    - data: "[DONE]"
expect:
  text: Hello
  ending: stop
  usage: {input_tokens: 9, output_tokens: 1}
tolerate:
  - name: rejects-stream
    why: The frames are outside OpenAI's types, and a loud error loses nothing in silence.
    ending: error
