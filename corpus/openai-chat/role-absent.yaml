format: 2
title: No delta has a role
protocol: openai-chat
provider: Cloudflare
provenance: reconstructed
sender: compatible
tags: [envelope]
sources: [https://github.com/posit-dev/chatlas/blob/ea4531130e56d3c5bb003d87a1792dd942554b8d/tests/_vcr/test_provider_cloudflare/test_cloudflare_simple_streaming_request.yaml]
description: >-
  Cloudflare never names the role. A client that builds its message from the role makes a generic one, which cannot
  hold calls.
wire:
  envelope: {id: chatcmpl-1, object: chat.completion.chunk, created: 1767000000, model: m}
  frames:
    - data: {choices: [{index: 0, delta: {content: Checking.}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {tool_calls: [{index: 0, id: call_1, type: function, function: {name: lookup, arguments: '{"city":"Paris"}'}}]}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {}, finish_reason: tool_calls}]}
    - data: "[DONE]"
expect:
  text: Checking.
  tool_calls:
    - {id: call_1, name: lookup, input: {city: Paris}}
  ending: tool_calls
