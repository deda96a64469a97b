format: 2
title: Arguments with no call come under index -1, before a whole call
protocol: openai-chat
provider: Portkey 1.15.2
provenance: recorded
sender: compatible
tags: [tool-identity, server-tools]
sources: [https://github.com/Portkey-AI/gateway]
description: >-
  Portkey passes on the input of a tool that Anthropic runs itself, without the start of its block. The fragment is no
  call to run, and must not become part of the call that follows.
wire:
  headers: {content-type: "text/event-stream; charset=utf-8"}
  frames:
    - data: '{"id":"anthropic-1798778863780","object":"chat.completion.chunk","created":1798778863,"model":"m","provider":"anthropic","choices":[{"delta":{"content":"","role":"assistant"},"index":0,"logprobs":null,"finish_reason":null}]}'
    - data: '{"id":"anthropic-1798778863780","object":"chat.completion.chunk","created":1798778863,"model":"m","provider":"anthropic","choices":[{"delta":{},"index":0,"logprobs":null,"finish_reason":null}]}'
    # No id and no name, here or later.
    - data: '{"id":"anthropic-1798778863780","object":"chat.completion.chunk","created":1798778863,"model":"m","provider":"anthropic","choices":[{"delta":{"tool_calls":[{"index":-1,"function":{"arguments":"{\"query\":\"city\"}"}}]},"index":0,"logprobs":null,"finish_reason":null}]}'
    - data: '{"id":"anthropic-1798778863780","object":"chat.completion.chunk","created":1798778863,"model":"m","provider":"anthropic","choices":[{"delta":{},"index":0,"logprobs":null,"finish_reason":null}]}'
    - data: '{"id":"anthropic-1798778863780","object":"chat.completion.chunk","created":1798778863,"model":"m","provider":"anthropic","choices":[{"delta":{"tool_calls":[{"index":0,"id":"toolu_1","type":"function","function":{"name":"lookup","arguments":""}}]},"index":0,"logprobs":null,"finish_reason":null}]}'
    - data: '{"id":"anthropic-1798778863780","object":"chat.completion.chunk","created":1798778863,"model":"m","provider":"anthropic","choices":[{"delta":{"tool_calls":[{"index":0,"function":{"arguments":"{\"city\":\"Paris\"}"}}]},"index":0,"logprobs":null,"finish_reason":null}]}'
    - data: '{"id":"anthropic-1798778863780","object":"chat.completion.chunk","created":1798778863,"model":"m","provider":"anthropic","choices":[{"index":0,"delta":{},"finish_reason":"tool_calls"}],"usage":{"prompt_tokens":12,"completion_tokens":7,"total_tokens":19,"prompt_tokens_details":{"cached_tokens":0}}}'
    - data: "[DONE]"
expect:
  tool_calls:
    - {id: toolu_1, name: lookup, input: {city: Paris}}
  unfinished_calls:
    - {}
  ending: tool_calls
  usage: {input_tokens: 12, output_tokens: 7}
tolerate:
  - name: skips-stray-fragment
    why: The fragment belongs to no call of the client's, so nothing is lost with it.
    unfinished_calls: []
  - {name: rejects-stream, why: "The stream breaks the protocol, so a client may refuse it aloud.", ending: error}
