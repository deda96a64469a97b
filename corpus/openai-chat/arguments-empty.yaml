format: 2
title: A call has empty text for its arguments
protocol: openai-chat
provider: Databricks
provenance: reconstructed
sender: compatible
tags: [tool-arguments]
sources: [https://github.com/posit-dev/chatlas/blob/ea4531130e56d3c5bb003d87a1792dd942554b8d/tests/_vcr/test_provider_databricks/test_databricks_tool_variations.yaml]
description: >-
  Databricks sends no argument bytes for a tool without parameters. The normal finish shows that none are coming, so
  the input is {}. A client that waits for JSON drops the call.
wire:
  envelope: {id: chatcmpl-1, object: chat.completion.chunk, created: 1767000000, model: m}
  frames:
    # No argument byte ever comes.
    - data: {choices: [{index: 0, delta: {role: assistant, tool_calls: [{index: 0, id: call_1, type: function, function: {name: now, arguments: ""}}]}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {}, finish_reason: tool_calls}]}
    - data: "[DONE]"
expect:
  tool_calls:
    - {id: call_1, name: now, input: {}}
  ending: tool_calls
