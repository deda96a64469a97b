format: 2
title: Each fragment is all of the arguments so far
protocol: openai-chat
provider: Baidu Qianfan
provenance: reconstructed
sender: compatible
tags: [tool-arguments]
sources: [https://github.com/NousResearch/hermes-agent/pull/35718]
description: >-
  DeepSeek on Baidu Qianfan was reported to resend everything each time. Joined, that is not JSON, and a client ran
  the tool with {} instead.
wire:
  envelope: {id: chatcmpl-1, object: chat.completion.chunk, created: 1767000000, model: m}
  frames:
    - data: {choices: [{index: 0, delta: {role: assistant, tool_calls: [{index: 0, id: call_1, type: function, function: {name: lookup, arguments: '{"city":'}}]}, finish_reason: null}]}
    # This starts again from the beginning.
    - data: {choices: [{index: 0, delta: {tool_calls: [{index: 0, function: {arguments: '{"city":"Paris"}'}}]}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {}, finish_reason: tool_calls}]}
    - data: "[DONE]"
expect:
  unfinished_calls:
    - {id: call_1, name: lookup}
  ending: tool_calls
tolerate:
  - name: recovers
    why: The last fragment is whole JSON, and the earlier one is its beginning.
    tool_calls: [{id: call_1, name: lookup, input: {city: Paris}}]
    unfinished_calls: []
