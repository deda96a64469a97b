format: 2
title: A named ping comes between the chunks
protocol: openai-chat
provider: sub2api
provenance: reconstructed
sender: compatible
tags: [envelope, framing, off-spec]
sources: [https://github.com/Wei-Shaw/sub2api/pull/7097]
description: >-
  The sub2api gateway was reported to let Anthropic's pings through. A client that reads every event as a chunk crashes.
wire:
  envelope: {id: chatcmpl-1, object: chat.completion.chunk, created: 1767000000, model: m}
  frames:
    - data: {choices: [{index: 0, delta: {role: assistant, content: Hello}, finish_reason: null}]}
    - event: ping
      data: '{"type":"ping"}'
    - data: {choices: [{index: 0, delta: {content: " world"}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {}, finish_reason: stop}]}
    - data: "[DONE]"
expect:
  text: Hello world
  ending: stop
tolerate:
  - name: rejects-stream
    why: The frame is no chunk, and a loud error loses nothing in silence.
    ending: error
