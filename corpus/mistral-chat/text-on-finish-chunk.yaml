format: 2
title: The last text shares its chunk with the finish reason
protocol: mistral-chat
provider: Mistral
provenance: reconstructed
sender: vendor
tags: [content, endings]
sources: [https://github.com/crmne/ruby_llm/blob/fb5a49bf04da78d3e74496431ad1c99df5e7e5f0/spec/fixtures/vcr_cassettes/chat_streaming_responses_mistral_mistral-small-latest_supports_streaming_responses.yml]
description: >-
  Mistral puts the last token, the reason and the usage in one chunk. A client that handles the finish first loses the
  token.
wire:
  envelope: {id: "5f0c1e7a", object: chat.completion.chunk, created: 1767000000, model: m, p: abcdef}
  frames:
    - data: {choices: [{index: 0, delta: {role: assistant, content: Hello}, finish_reason: null}]}
    # Text and finish together.
    - data: {choices: [{index: 0, delta: {content: " world"}, finish_reason: stop}], usage: {prompt_tokens: 9, completion_tokens: 2, total_tokens: 11}}
    - data: "[DONE]"
expect:
  text: Hello world
  ending: stop
  usage: {input_tokens: 9, output_tokens: 2}
