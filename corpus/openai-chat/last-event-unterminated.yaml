format: 2
title: No blank line follows the last event
protocol: openai-chat
provenance: reconstructed
sender: guarded
tags: [framing, endings]
sources:
  - https://github.com/openai/openai-node/issues/2725
  - https://github.com/openai/openai-node/pull/2726
description: >-
  The body closes right after the last data line, which the report shows with a made-up server. A client dropped that
  event, with its reason, and raised nothing.
wire:
  envelope: {id: chatcmpl-1, object: chat.completion.chunk, created: 1767000000, model: m}
  frames:
    - data: {choices: [{index: 0, delta: {role: assistant, content: Hello}, finish_reason: null}]}
    # One line feed, and then the end.
    - raw: "data: {\"id\":\"chatcmpl-1\",\"object\":\"chat.completion.chunk\",\"created\":1767000000,\"model\":\"m\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\" world\"},\"finish_reason\":\"stop\"}]}\n"
expect:
  text: Hello world
  ending: stop
