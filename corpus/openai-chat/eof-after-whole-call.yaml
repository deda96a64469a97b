format: 2
title: The body ends after a whole call
protocol: openai-chat
provenance: synthetic
sender: vendor
tags: [endings, truncation]
description: >-
  A proxy that loses its upstream can end the body here. The call may run, but more calls may have been on their way.
  The turn did not finish normally.
wire:
  envelope: {id: chatcmpl-1, object: chat.completion.chunk, created: 1767000000, model: m}
  frames:
    # Nothing follows.
    - data: {choices: [{index: 0, delta: {role: assistant, tool_calls: [{index: 0, id: call_1, type: function, function: {name: lookup, arguments: '{"city":"Paris"}'}}]}, finish_reason: null}]}
expect:
  tool_calls:
    - {id: call_1, name: lookup, input: {city: Paris}}
  ending: cut
