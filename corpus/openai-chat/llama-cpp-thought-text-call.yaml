format: 2
title: Reasoning and text come before a call that opens with its first brace
protocol: openai-chat
provider: llama.cpp b9222
provenance: recorded
sender: compatible
tags: [reasoning, tool-arguments]
sources: [https://github.com/ggml-org/llama.cpp/tree/b9222]
description: >-
  The role comes with a null content, and the call's opening entry already holds `{`. A client that reads only the name
  and the id from that entry is left with broken JSON.
wire:
  headers: {content-type: text/event-stream}
  frames:
    - data: '{"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798773648,"id":"chatcmpl-r38pRn5hFECsORW13257nukZ7OZdCkle","model":"smollm2","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}'
    - data: '{"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"Look"}}],"created":1798773648,"id":"chatcmpl-r38pRn5hFECsORW13257nukZ7OZdCkle","model":"smollm2","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}'
    - data: '{"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" up"}}],"created":1798773648,"id":"chatcmpl-r38pRn5hFECsORW13257nukZ7OZdCkle","model":"smollm2","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}'
    - data: '{"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"."}}],"created":1798773648,"id":"chatcmpl-r38pRn5hFECsORW13257nukZ7OZdCkle","model":"smollm2","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}'
    - data: '{"choices":[{"finish_reason":null,"index":0,"delta":{"content":"One"}}],"created":1798773648,"id":"chatcmpl-r38pRn5hFECsORW13257nukZ7OZdCkle","model":"smollm2","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}'
    - data: '{"choices":[{"finish_reason":null,"index":0,"delta":{"content":" moment"}}],"created":1798773648,"id":"chatcmpl-r38pRn5hFECsORW13257nukZ7OZdCkle","model":"smollm2","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}'
    - data: '{"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1798773648,"id":"chatcmpl-r38pRn5hFECsORW13257nukZ7OZdCkle","model":"smollm2","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}'
    # The arguments begin here.
    - data: '{"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"id":"dwbIAkkRcyj62yYoc4gtzOuYAdXtoZs1","type":"function","function":{"name":"weather","arguments":"{"}}]}}],"created":1798773649,"id":"chatcmpl-r38pRn5hFECsORW13257nukZ7OZdCkle","model":"smollm2","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}'
    - data: '{"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798773650,"id":"chatcmpl-r38pRn5hFECsORW13257nukZ7OZdCkle","model":"smollm2","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}'
    - data: '{"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"city"}}]}}],"created":1798773650,"id":"chatcmpl-r38pRn5hFECsORW13257nukZ7OZdCkle","model":"smollm2","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}'
    - data: '{"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\":"}}]}}],"created":1798773650,"id":"chatcmpl-r38pRn5hFECsORW13257nukZ7OZdCkle","model":"smollm2","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}'
    - data: '{"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" \""}}]}}],"created":1798773650,"id":"chatcmpl-r38pRn5hFECsORW13257nukZ7OZdCkle","model":"smollm2","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}'
    - data: '{"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"Paris"}}]}}],"created":1798773650,"id":"chatcmpl-r38pRn5hFECsORW13257nukZ7OZdCkle","model":"smollm2","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}'
    - data: '{"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798773650,"id":"chatcmpl-r38pRn5hFECsORW13257nukZ7OZdCkle","model":"smollm2","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}'
    - data: '{"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"}"}}]}}],"created":1798773650,"id":"chatcmpl-r38pRn5hFECsORW13257nukZ7OZdCkle","model":"smollm2","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}'
    - data: '{"choices":[{"finish_reason":"tool_calls","index":0,"delta":{}}],"created":1798773651,"id":"chatcmpl-r38pRn5hFECsORW13257nukZ7OZdCkle","model":"smollm2","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","timings":{"cache_n":20,"prompt_n":107,"prompt_ms":603.388,"prompt_per_token_ms":5.639140186915888,"prompt_per_second":177.33199864763634,"predicted_n":42,"predicted_ms":2982.986,"predicted_per_token_ms":71.02347619047619,"predicted_per_second":14.079851531317948}}'
    - data: "[DONE]"
expect:
  text: One moment.
  reasoning: Look up.
  tool_calls:
    - {id: dwbIAkkRcyj62yYoc4gtzOuYAdXtoZs1, name: weather, input: {city: Paris}}
  ending: tool_calls
