format: 2
title: The provider's type of error is the finish reason, in a choice with no index
protocol: openai-chat
provider: Portkey 1.15.2
provenance: recorded
sender: compatible
tags: [endings, errors, off-spec]
sources: [https://github.com/Portkey-AI/gateway]
description: >-
  Portkey sends this when Anthropic is overloaded in the middle of an answer. There is no error object, and [DONE]
  follows. A client need not know the word, but must not call it stop.
wire:
  headers: {content-type: "text/event-stream; charset=utf-8"}
  frames:
    - data: '{"id":"anthropic-1798778859912","object":"chat.completion.chunk","created":1798778859,"model":"m","provider":"anthropic","choices":[{"delta":{"content":"","role":"assistant"},"index":0,"logprobs":null,"finish_reason":null}]}'
    - data: '{"id":"anthropic-1798778859912","object":"chat.completion.chunk","created":1798778859,"model":"m","provider":"anthropic","choices":[{"delta":{},"index":0,"logprobs":null,"finish_reason":null}]}'
    - data: '{"id":"anthropic-1798778859912","object":"chat.completion.chunk","created":1798778859,"model":"m","provider":"anthropic","choices":[{"delta":{"content":"The capital is"},"index":0,"logprobs":null,"finish_reason":null}]}'
    # The choice has no index, and the model is empty.
    - data: '{"id":"anthropic-1798778859912","object":"chat.completion.chunk","created":1798778859,"model":"","provider":"anthropic","choices":[{"finish_reason":"overloaded_error","delta":{"content":""}}]}'
    - data: "[DONE]"
expect:
  text: The capital is
  ending: error
tolerate:
  - name: unknown-word
    why: Only knowledge of the provider shows that this is an error.
    ending: cut
