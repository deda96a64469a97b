format: 2
title: Reasoning and a whole call each come beside an empty content
protocol: openai-chat
provider: Ollama 0.24.0
provenance: recorded
sender: compatible
tags: [reasoning, tool-arguments]
sources: [https://github.com/ollama/ollama/tree/v0.24.0]
description: >-
  Every chunk has the role and a `content`, and the reasoning is named `reasoning`. A client that takes any chunk with a
  `content` for text loses the rest.
wire:
  headers: {content-type: text/event-stream}
  frames:
    - data: '{"id":"chatcmpl-986","object":"chat.completion.chunk","created":1798773926,"model":"smollm2","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":"Look"},"finish_reason":null}]}'
    - data: '{"id":"chatcmpl-986","object":"chat.completion.chunk","created":1798773926,"model":"smollm2","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":" up"},"finish_reason":null}]}'
    - data: '{"id":"chatcmpl-986","object":"chat.completion.chunk","created":1798773926,"model":"smollm2","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":"."},"finish_reason":null}]}'
    - data: '{"id":"chatcmpl-986","object":"chat.completion.chunk","created":1798773926,"model":"smollm2","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"One"},"finish_reason":null}]}'
    - data: '{"id":"chatcmpl-986","object":"chat.completion.chunk","created":1798773926,"model":"smollm2","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" moment"},"finish_reason":null}]}'
    - data: '{"id":"chatcmpl-986","object":"chat.completion.chunk","created":1798773926,"model":"smollm2","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"."},"finish_reason":null}]}'
    # The whole call, in one chunk.
    - data: '{"id":"chatcmpl-986","object":"chat.completion.chunk","created":1798773929,"model":"smollm2","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","tool_calls":[{"id":"call_ppx6opr5","index":0,"type":"function","function":{"name":"weather","arguments":"{\"city\":\"Paris\"}"}}]},"finish_reason":null}]}'
    - data: '{"id":"chatcmpl-986","object":"chat.completion.chunk","created":1798773930,"model":"smollm2","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"tool_calls"}]}'
    - data: "[DONE]"
expect:
  text: One moment.
  reasoning: Look up.
  tool_calls:
    - {id: call_ppx6opr5, name: weather, input: {city: Paris}}
  ending: tool_calls
