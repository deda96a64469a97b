format: 2
title: A chunk with null usage follows the counts
protocol: openai-chat
provenance: reconstructed
sender: guarded
tags: [usage]
sources: [https://github.com/openai/openai-agents-python/pull/2126, https://github.com/openai/openai-agents-js/pull/1474]
description: >-
  Null means that this chunk has none. In LiteLLM's own chunks for Grok the counts came before the last one, and a
  client that kept the usage of the last chunk reported zero tokens. No server is known to send it.
wire:
  envelope: {id: chatcmpl-1, object: chat.completion.chunk, created: 1767000000, model: m}
  frames:
    - data: {choices: [{index: 0, delta: {role: assistant, content: Hello}, finish_reason: null}], usage: {prompt_tokens: 9, completion_tokens: 1, total_tokens: 10}}
    - data: {choices: [{index: 0, delta: {}, finish_reason: stop}], usage: null}
    - data: "[DONE]"
expect:
  text: Hello
  ending: stop
  usage: {input_tokens: 9, output_tokens: 1}
