format: 2
title: The final usage comes twice
protocol: openai-chat
provider: Groq
provenance: reconstructed
sender: compatible
tags: [usage]
sources: [https://github.com/0xPlaygrounds/rig/blob/b75850e899498647563af2d644ee72d28ac7a69e/tests/cassettes/groq/agent_tool_sessions/parallel_tool_calls_single_turn_streaming.yaml]
description: >-
  Groq puts the usage on the finish chunk, and again on a chunk of its own. A client that adds them up doubles the
  counts.
wire:
  envelope: {id: chatcmpl-1, object: chat.completion.chunk, created: 1767000000, model: m}
  frames:
    - data: {choices: [{index: 0, delta: {role: assistant, content: Hello}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {}, finish_reason: stop}], usage: {prompt_tokens: 9, completion_tokens: 1, total_tokens: 10}}
    - data: {choices: [], usage: {prompt_tokens: 9, completion_tokens: 1, total_tokens: 10}}
    - data: "[DONE]"
expect:
  text: Hello
  ending: stop
  usage: {input_tokens: 9, output_tokens: 1}
