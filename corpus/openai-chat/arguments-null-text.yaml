format: 2
title: The arguments are the JSON text null
protocol: openai-chat
provider: Groq
provenance: reconstructed
sender: compatible
tags: [tool-arguments]
sources: [https://github.com/0xPlaygrounds/rig/blob/b75850e899498647563af2d644ee72d28ac7a69e/tests/cassettes/groq/agent_tool_sessions/parallel_tool_calls_single_turn_streaming.yaml]
description: >-
  Groq sends null for a tool without parameters. A client that parses it and passes it on gives the tool no object.
wire:
  envelope: {id: chatcmpl-1, object: chat.completion.chunk, created: 1767000000, model: m}
  frames:
    - data: {choices: [{index: 0, delta: {role: assistant, tool_calls: [{index: 0, id: call_1, type: function, function: {name: now, arguments: "null"}}]}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {}, finish_reason: tool_calls}]}
    - data: "[DONE]"
expect:
  tool_calls:
    - {id: call_1, name: now, input: {}}
  ending: tool_calls
tolerate:
  - name: reports-invalid
    why: null is no object, and the model can be told so.
    tool_calls: []
    unfinished_calls: [{id: call_1, name: now}]
