format: 2
title: A call with empty arguments comes before one that has some
protocol: openai-chat
provider: Databricks
provenance: synthetic
sender: compatible
tags: [tool-arguments, tool-identity]
sources: [https://github.com/posit-dev/chatlas/blob/ea4531130e56d3c5bb003d87a1792dd942554b8d/tests/_vcr/test_provider_databricks/test_databricks_tool_variations.yaml]
description: >-
  Databricks sends no argument bytes for a tool without parameters, and here the model calls a second tool too. A client
  that closes a call only when its JSON parses never closes the first, and may give it the input of the second.
wire:
  envelope: {id: chatcmpl-1, object: chat.completion.chunk, created: 1767000000, model: m}
  frames:
    # No argument byte ever comes.
    - data: {choices: [{index: 0, delta: {role: assistant, tool_calls: [{index: 0, id: call_1, type: function, function: {name: now, arguments: ""}}]}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {tool_calls: [{index: 1, id: call_2, type: function, function: {name: lookup, arguments: ""}}]}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {tool_calls: [{index: 1, function: {arguments: '{"city":"Paris"}'}}]}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {}, finish_reason: tool_calls}]}
    - data: "[DONE]"
expect:
  tool_calls:
    - {id: call_1, name: now, input: {}}
    - {id: call_2, name: lookup, input: {city: Paris}}
  ending: tool_calls
