format: 2
title: A custom tool's input arrives as free text
protocol: openai-chat
provider: OpenAI
provenance: reconstructed
sender: vendor
tags: [tool-arguments, off-spec]
sources:
  - https://github.com/openai/openai-python/issues/2530
  - https://github.com/openai/openai-openapi/issues/576
description: >-
  The API streams calls of custom tools, though its chunk type has only functions. The input is text and not JSON, so
  a client that reads `function` alone, or parses the input, loses the call.
wire:
  envelope: {id: chatcmpl-1, object: chat.completion.chunk, created: 1767000000, model: m}
  frames:
    # The entry has `custom` in place of `function`.
    - data: {choices: [{index: 0, delta: {role: assistant, tool_calls: [{index: 0, id: call_1, type: custom, custom: {name: run_sql, input: ""}}]}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {tool_calls: [{index: 0, custom: {input: DELETE FROM cities}}]}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {tool_calls: [{index: 0, custom: {input: " WHERE id = 7"}}]}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {}, finish_reason: tool_calls}]}
    - data: "[DONE]"
expect:
  tool_calls:
    - {id: call_1, name: run_sql, kind: custom, input: DELETE FROM cities WHERE id = 7}
  ending: tool_calls
