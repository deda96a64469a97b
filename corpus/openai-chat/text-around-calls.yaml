format: 2
title: Text comes before, between and after the calls
protocol: openai-chat
provider: unnamed Qwen endpoint
provenance: reconstructed
sender: compatible
tags: [content, tool-identity]
sources: [https://github.com/pydantic/pydantic-ai/issues/8203]
description: >-
  A Qwen endpoint sent text after a call had begun. A client that closes its text at the first call loses the rest, or
  fails on it.
non_streamed: true
wire:
  envelope: {id: chatcmpl-1, object: chat.completion.chunk, created: 1767000000, model: m}
  frames:
    - data: {choices: [{index: 0, delta: {role: assistant, content: Paris first.}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {tool_calls: [{index: 0, id: call_1, type: function, function: {name: lookup, arguments: '{"city":"Paris"}'}}]}, finish_reason: null}]}
    # Text again, after a call.
    - data: {choices: [{index: 0, delta: {content: " Then Rome."}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {tool_calls: [{index: 1, id: call_2, type: function, function: {name: lookup, arguments: '{"city":"Rome"}'}}]}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {content: " Done."}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {}, finish_reason: tool_calls}]}
    - data: "[DONE]"
expect:
  text: Paris first. Then Rome. Done.
  tool_calls:
    - {id: call_1, name: lookup, input: {city: Paris}}
    - {id: call_2, name: lookup, input: {city: Rome}}
  ending: tool_calls
