format: 2
title: The token limit cuts a custom tool's input
protocol: openai-chat
provenance: synthetic
sender: vendor
tags: [truncation, tool-arguments, off-spec]
sources:
  - https://github.com/openai/openai-python/issues/2530
  - https://github.com/openai/openai-openapi/issues/576
description: >-
  Free text never fails to parse, so only the finish reason shows that the statement has lost its condition. The reports
  show the shape of such a call, and no cut one.
wire:
  envelope: {id: chatcmpl-1, object: chat.completion.chunk, created: 1767000000, model: m}
  frames:
    # The entry has `custom` in place of `function`.
    - data: {choices: [{index: 0, delta: {role: assistant, tool_calls: [{index: 0, id: call_1, type: custom, custom: {name: run_sql, input: ""}}]}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {tool_calls: [{index: 0, custom: {input: DELETE FROM cities}}]}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {}, finish_reason: length}]}
    - data: "[DONE]"
expect:
  unfinished_calls:
    - {id: call_1, name: run_sql, kind: custom}
  ending: length
