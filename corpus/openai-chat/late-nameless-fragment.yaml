format: 2
title: A tool fragment with no name arrives after the finish reason
protocol: openai-chat
provenance: reconstructed
sender: guarded
tags: [late-content, tool-identity]
sources: [https://github.com/anomalyco/opencode/pull/49167]
description: >-
  The fragment belongs to no call and can never be run. It must be dropped, and must not cost a finished turn.
tools: [{name: lookup}]
wire:
  envelope: {id: chatcmpl-1, object: chat.completion.chunk, created: 1767000000, model: m}
  frames:
    - data: {choices: [{index: 0, delta: {role: assistant, content: Hello}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {}, finish_reason: stop}]}
    # No id and no name, at an index that was never opened.
    - data: {choices: [{index: 0, delta: {tool_calls: [{index: 1, function: {arguments: "{}"}}]}, finish_reason: null}]}
    - data: "[DONE]"
expect:
  text: Hello
  ending: stop
