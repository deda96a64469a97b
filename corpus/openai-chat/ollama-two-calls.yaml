format: 2
title: Two whole calls come in a chunk each, with no opening chunk
protocol: openai-chat
provider: Ollama 0.24.0
provenance: recorded
sender: compatible
tags: [tool-identity]
sources: [https://github.com/ollama/ollama/tree/v0.24.0]
description: >-
  The very first chunk holds a whole call beside the role. A client that takes that chunk for a mere opening loses the
  call.
wire:
  headers: {content-type: text/event-stream}
  frames:
    - data: '{"id":"chatcmpl-235","object":"chat.completion.chunk","created":1798773875,"model":"smollm2","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","tool_calls":[{"id":"call_s9474wbs","index":0,"type":"function","function":{"name":"weather","arguments":"{\"city\":\"Paris\"}"}}]},"finish_reason":null}]}'
    - data: '{"id":"chatcmpl-235","object":"chat.completion.chunk","created":1798773877,"model":"smollm2","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","tool_calls":[{"id":"call_ex8eeglb","index":1,"type":"function","function":{"name":"weather","arguments":"{\"city\":\"Rome\"}"}}]},"finish_reason":null}]}'
    - data: '{"id":"chatcmpl-235","object":"chat.completion.chunk","created":1798773878,"model":"smollm2","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"tool_calls"}]}'
    - data: "[DONE]"
expect:
  tool_calls:
    - {id: call_s9474wbs, name: weather, input: {city: Paris}}
    - {id: call_ex8eeglb, name: weather, input: {city: Rome}}
  ending: tool_calls
