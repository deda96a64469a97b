format: 2
title: The finish reason is tool_calls, but there is no call
protocol: openai-chat
provider: LM Studio
provenance: reconstructed
sender: compatible
tags: [endings]
sources: [https://github.com/anomalyco/opencode/pull/5139]
description: >-
  LM Studio gave this reason with an empty list of calls. An agent that went on until the reason changed never
  stopped.
tools: [{name: lookup}]
wire:
  envelope: {id: chatcmpl-1, object: chat.completion.chunk, created: 1767000000, model: m}
  frames:
    - data: {choices: [{index: 0, delta: {role: assistant, content: Hello, tool_calls: []}, finish_reason: null}]}
    # No call came.
    - data: {choices: [{index: 0, delta: {}, finish_reason: tool_calls}]}
    - data: "[DONE]"
expect:
  text: Hello
  ending: tool_calls
tolerate:
  - name: rejects-stream
    why: The reason says that a call was lost on the way.
    ending: error
