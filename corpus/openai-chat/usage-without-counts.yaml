format: 2
title: A chunk has usage without the two counts
protocol: openai-chat
provider: MiniMax
provenance: reconstructed
sender: compatible
tags: [usage, off-spec]
sources: [https://github.com/MiniMax-AI/MiniMax-M2.5/issues/2]
description: >-
  MiniMax sends a usage object with other keys on early chunks. It should not cost the answer.
wire:
  envelope: {id: chatcmpl-1, object: chat.completion.chunk, created: 1767000000, model: m}
  frames:
    - data: {choices: [{index: 0, delta: {role: assistant, content: Hello}, finish_reason: null}], usage: {total_tokens: 0, total_characters: 0}}
    - data: {choices: [{index: 0, delta: {}, finish_reason: stop}]}
    - data: {choices: [], usage: {prompt_tokens: 9, completion_tokens: 1, total_tokens: 10}}
    - data: "[DONE]"
expect:
  text: Hello
  ending: stop
  usage: {input_tokens: 9, output_tokens: 1}
tolerate:
  - name: rejects-stream
    why: The frames are outside OpenAI's types, and a loud error loses nothing in silence.
    ending: error
