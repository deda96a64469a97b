format: 2
title: The token limit cuts the second of two calls
protocol: openai-chat
provider: llama.cpp b9222
provenance: recorded
sender: compatible
tags: [truncation, tool-arguments]
sources: [https://github.com/ggml-org/llama.cpp/tree/b9222]
description: >-
  The first call is whole, and the second stops inside a key. A client that repairs JSON runs the second with no city.
wire:
  headers: {content-type: text/event-stream}
  frames:
    - data: '{"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798773900,"id":"chatcmpl-LmU25SJjNebZg7yaE2CDHHuOn5aMiOnb","model":"smollm2","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}'
    - data: '{"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"id":"se0i1JQC3RHMdsrId0ZlXZp28FoqLqda","type":"function","function":{"name":"weather","arguments":"{"}}]}}],"created":1798773902,"id":"chatcmpl-LmU25SJjNebZg7yaE2CDHHuOn5aMiOnb","model":"smollm2","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}'
    - data: '{"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798773904,"id":"chatcmpl-LmU25SJjNebZg7yaE2CDHHuOn5aMiOnb","model":"smollm2","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}'
    - data: '{"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"city"}}]}}],"created":1798773904,"id":"chatcmpl-LmU25SJjNebZg7yaE2CDHHuOn5aMiOnb","model":"smollm2","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}'
    - data: '{"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\":"}}]}}],"created":1798773904,"id":"chatcmpl-LmU25SJjNebZg7yaE2CDHHuOn5aMiOnb","model":"smollm2","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}'
    - data: '{"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" \""}}]}}],"created":1798773905,"id":"chatcmpl-LmU25SJjNebZg7yaE2CDHHuOn5aMiOnb","model":"smollm2","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}'
    - data: '{"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"Paris"}}]}}],"created":1798773905,"id":"chatcmpl-LmU25SJjNebZg7yaE2CDHHuOn5aMiOnb","model":"smollm2","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}'
    - data: '{"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798773905,"id":"chatcmpl-LmU25SJjNebZg7yaE2CDHHuOn5aMiOnb","model":"smollm2","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}'
    - data: '{"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"}"}}]}}],"created":1798773905,"id":"chatcmpl-LmU25SJjNebZg7yaE2CDHHuOn5aMiOnb","model":"smollm2","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}'
    - data: '{"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":1,"id":"2iQziwu3mVmgczs5CEhW2DduYCqgUH34","type":"function","function":{"name":"weather","arguments":"{"}}]}}],"created":1798773909,"id":"chatcmpl-LmU25SJjNebZg7yaE2CDHHuOn5aMiOnb","model":"smollm2","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}'
    - data: '{"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":1,"function":{"arguments":"\""}}]}}],"created":1798773911,"id":"chatcmpl-LmU25SJjNebZg7yaE2CDHHuOn5aMiOnb","model":"smollm2","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}'
    - data: '{"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":1,"function":{"arguments":"city"}}]}}],"created":1798773911,"id":"chatcmpl-LmU25SJjNebZg7yaE2CDHHuOn5aMiOnb","model":"smollm2","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}'
    # The second call has got as far as {"city
    - data: '{"choices":[{"finish_reason":"length","index":0,"delta":{}}],"created":1798773911,"id":"chatcmpl-LmU25SJjNebZg7yaE2CDHHuOn5aMiOnb","model":"smollm2","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","timings":{"cache_n":162,"prompt_n":1,"prompt_ms":236.126,"prompt_per_token_ms":236.126,"prompt_per_second":4.235027061822925,"predicted_n":48,"predicted_ms":11168.777,"predicted_per_token_ms":232.68285416666666,"predicted_per_second":4.297695262426674}}'
    - data: "[DONE]"
expect:
  tool_calls:
    - {id: se0i1JQC3RHMdsrId0ZlXZp28FoqLqda, name: weather, input: {city: Paris}}
  unfinished_calls:
    - {id: "2iQziwu3mVmgczs5CEhW2DduYCqgUH34", name: weather}
  ending: length
