format: 2
title: A real stream is labelled as JSON
protocol: openai-chat
provenance: reconstructed
sender: guarded
rejection_is_fault: true
tags: [framing]
sources: [https://github.com/openclaw/openclaw/pull/96503]
description: >-
  A gateway that the report does not name sent a real stream under the wrong content type. A client took it for one JSON
  value, and failed every turn. None may report an empty answer.
wire:
  headers: {content-type: application/json}
  envelope: {id: chatcmpl-1, object: chat.completion.chunk, created: 1767000000, model: m}
  frames:
    - data: {choices: [{index: 0, delta: {role: assistant, content: Hello}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {}, finish_reason: stop}]}
    - data: "[DONE]"
expect:
  text: Hello
  ending: stop
tolerate:
  - name: rejects-stream
    why: The content type says that this is no stream.
    ending: error
