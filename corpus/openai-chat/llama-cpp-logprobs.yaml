format: 2
title: Log probabilities carry token ids, and only the text chunks have the key
protocol: openai-chat
provider: llama.cpp b9222
provenance: recorded
sender: compatible
tags: [envelope]
sources: [https://github.com/ggml-org/llama.cpp/tree/b9222]
description: >-
  Each entry has an `id` that OpenAI's lack, and `logprobs` has no `refusal`. A client that joins log probabilities must
  start from a chunk that has none.
wire:
  headers: {content-type: text/event-stream}
  frames:
    - data: '{"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798773710,"id":"chatcmpl-igvO4spNtHHbhqPxr7qLFdmSEUvrWxEU","model":"smollm2","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}'
    # The first chunk with the key.
    - data: '{"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Sun"},"logprobs":{"content":[{"id":22791,"token":"Sun","bytes":[83,117,110],"logprob":-0.8877812623977661,"top_logprobs":[{"id":22791,"token":"Sun","bytes":[83,117,110],"logprob":-0.8877812623977661}]}]}}],"created":1798773710,"id":"chatcmpl-igvO4spNtHHbhqPxr7qLFdmSEUvrWxEU","model":"smollm2","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}'
    - data: '{"choices":[{"finish_reason":null,"index":0,"delta":{"content":"ny"},"logprobs":{"content":[{"id":5568,"token":"ny","bytes":[110,121],"logprob":-0.0006278936052694917,"top_logprobs":[{"id":5568,"token":"ny","bytes":[110,121],"logprob":-0.0006278936052694917}]}]}}],"created":1798773710,"id":"chatcmpl-igvO4spNtHHbhqPxr7qLFdmSEUvrWxEU","model":"smollm2","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}'
    - data: '{"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."},"logprobs":{"content":[{"id":30,"token":".","bytes":[46],"logprob":-0.021592989563941956,"top_logprobs":[{"id":30,"token":".","bytes":[46],"logprob":-0.021592989563941956}]}]}}],"created":1798773711,"id":"chatcmpl-igvO4spNtHHbhqPxr7qLFdmSEUvrWxEU","model":"smollm2","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}'
    - data: '{"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798773711,"id":"chatcmpl-igvO4spNtHHbhqPxr7qLFdmSEUvrWxEU","model":"smollm2","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","timings":{"cache_n":11,"prompt_n":32,"prompt_ms":1741.124,"prompt_per_token_ms":54.410125,"prompt_per_second":18.37893222998477,"predicted_n":4,"predicted_ms":625.619,"predicted_per_token_ms":156.40475,"predicted_per_second":6.393667711498532}}'
    - data: "[DONE]"
expect:
  text: Sunny.
  ending: stop
