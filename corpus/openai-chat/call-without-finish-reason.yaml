format: 1
title: A whole call ends with [DONE] and no finish reason
protocol: openai-chat
provider: OpenRouter
provenance: reconstructed
tags: [endings, tool-identity]
sources: [https://github.com/simonw/llm/blob/f3f4f29c6e5e623c3776cbf6455dda2345638214/tests/cassettes/test_tools_streaming/test_tools_streaming_variant_a.yaml]
description: >-
  Some models behind OpenRouter never send a reason. A client that trusts [DONE] must also hand over the call, which
  it may have kept for the finish.
wire:
  envelope: {id: chatcmpl-1, object: chat.completion.chunk, created: 1767000000, model: m}
  frames:
    - data: {choices: [{index: 0, delta: {role: assistant, tool_calls: [{index: 0, id: call_1, type: function, function: {name: lookup, arguments: ""}}]}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {tool_calls: [{index: 0, function: {arguments: '{"city":"Paris"}'}}]}, finish_reason: null}]}
    # No chunk had a finish reason.
    - data: "[DONE]"
expect:
  tool_calls:
    - {id: call_1, name: lookup, input: {city: Paris}}
  ending: cut
tolerate:
  - name: trusts-done
    why: Some providers end whole answers with [DONE] alone.
    ending: stop
