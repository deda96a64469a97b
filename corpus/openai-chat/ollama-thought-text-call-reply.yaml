format: 2
title: A whole reply has reasoning, text and a call with an index
protocol: openai-chat
provider: Ollama 0.24.0
provenance: recorded
sender: compatible
tags: [reasoning, tool-arguments]
sources: [https://github.com/ollama/ollama/tree/v0.24.0]
description: >-
  The message names its reasoning `reasoning`, and its call keeps the `index` of a stream. A client that reads only
  `reasoning_content` drops the reasoning.
wire:
  streamed: false
  headers: {content-type: application/json}
  frames:
    - data: "{\"id\":\"chatcmpl-721\",\"object\":\"chat.completion\",\"created\":1798773954,\"model\":\"smollm2\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":{\"role\":\"assistant\",\"content\":\"One moment.\",\"reasoning\":\"Look up.\",\"tool_calls\":[{\"id\":\"call_ks11m4qw\",\"index\":0,\"type\":\"function\",\"function\":{\"name\":\"weather\",\"arguments\":\"{\\\"city\\\":\\\"Paris\\\"}\"}}]},\"finish_reason\":\"tool_calls\"}],\"usage\":{\"prompt_tokens\":127,\"completion_tokens\":42,\"total_tokens\":169}}\n"
expect:
  text: One moment.
  reasoning: Look up.
  tool_calls:
    - {id: call_ks11m4qw, name: weather, input: {city: Paris}}
  ending: tool_calls
  usage: {input_tokens: 127, output_tokens: 42}
