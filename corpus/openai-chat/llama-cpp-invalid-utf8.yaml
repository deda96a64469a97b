format: 2
title: Output that is not UTF-8 ends the stream with an error whose code is a number
protocol: openai-chat
provider: llama.cpp b9222
provenance: recorded
sender: compatible
tags: [errors, off-spec]
sources: [https://github.com/ggml-org/llama.cpp/tree/b9222]
description: >-
  The model was made to write stray bytes, which the server could not parse. A client that skips frames without choices
  reports an empty answer.
wire:
  headers: {content-type: text/event-stream}
  frames:
    - data: '{"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798774200,"id":"chatcmpl-ZbnUzgwD5ztCQE8Y1oVqnbNeEBHFrY0T","model":"smollm2","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}'
    # No finish reason and no [DONE] follow.
    - data: '{"error":{"code":500,"message":"Failed to parse input at pos 22: ���","type":"server_error"}}'
expect:
  ending: error
  error: "Failed to parse input at pos 22: ���"
