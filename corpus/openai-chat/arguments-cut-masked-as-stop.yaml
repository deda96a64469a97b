format: 2
title: The arguments are cut, but the finish reason is stop
protocol: openai-chat
provider: DashScope
provenance: reconstructed
sender: compatible
tags: [truncation, endings, tool-arguments]
sources: [https://github.com/QwenLM/qwen-code/pull/2021]
description: >-
  DashScope reported stop for a call that the token limit had cut. A client that trusts the reason runs a repaired call,
  or drops the broken one and reports an empty success.
wire:
  envelope: {id: chatcmpl-1, object: chat.completion.chunk, created: 1767000000, model: m}
  frames:
    - data: {choices: [{index: 0, delta: {role: assistant, tool_calls: [{index: 0, id: call_1, type: function, function: {name: lookup, arguments: '{"city":"Par'}}]}, finish_reason: null}]}
    # The reason claims success.
    - data: {choices: [{index: 0, delta: {}, finish_reason: stop}]}
    - data: "[DONE]"
expect:
  unfinished_calls:
    - {id: call_1, name: lookup}
  ending: stop
