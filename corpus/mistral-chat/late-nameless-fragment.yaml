format: 2
title: A tool fragment with no name arrives after the finish reason
protocol: mistral-chat
provenance: reconstructed
sender: guarded
tags: [late-content, tool-identity]
sources: [https://github.com/anomalyco/opencode/pull/49167]
description: >-
  The fragment belongs to no call and can never be run. It must be dropped, and must not cost a finished turn. No
  source shows Mistral sending this, but the fix proposed in the cited thread covers its Mistral parser too.
tools: [{name: lookup}]
wire:
  envelope: {id: "5f0c1e7a", object: chat.completion.chunk, created: 1767000000, model: m, p: abcdef}
  frames:
    - data: {choices: [{index: 0, delta: {role: assistant, content: Hello}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {content: ""}, finish_reason: stop}]}
    # No id and no name, at an index that was never opened.
    - data: {choices: [{index: 0, delta: {tool_calls: [{function: {name: "", arguments: "{}"}, index: 1}]}, finish_reason: null}]}
    - data: "[DONE]"
expect:
  text: Hello
  ending: stop
