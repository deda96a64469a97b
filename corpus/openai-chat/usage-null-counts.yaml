format: 2
title: Early chunks have usage with null counts
protocol: openai-chat
provider: Databricks
provenance: reconstructed
sender: compatible
tags: [usage, off-spec]
sources: [https://github.com/posit-dev/chatlas/blob/ea4531130e56d3c5bb003d87a1792dd942554b8d/tests/_vcr/test_provider_databricks/test_databricks_tool_variations.yaml]
description: >-
  Databricks sends the prompt count at once, and null for the rest until the end. A client that does sums with them
  crashes.
wire:
  envelope: {id: chatcmpl-1, object: chat.completion.chunk, created: 1767000000, model: m}
  frames:
    - data: {choices: [{index: 0, delta: {role: assistant, content: Hello}, finish_reason: null}], usage: {prompt_tokens: 9, completion_tokens: null, total_tokens: null}}
    - data: {choices: [{index: 0, delta: {}, finish_reason: stop}], usage: {prompt_tokens: 9, completion_tokens: 1, total_tokens: 10}}
    - data: "[DONE]"
expect:
  text: Hello
  ending: stop
  usage: {input_tokens: 9, output_tokens: 1}
tolerate:
  - name: rejects-stream
    why: The frames are outside OpenAI's types, and a loud error loses nothing in silence.
    ending: error
