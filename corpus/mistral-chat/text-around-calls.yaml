format: 2
title: Text comes before, between and after the calls
protocol: mistral-chat
provenance: synthetic
sender: unknown
tags: [content, tool-identity]
description: >-
  A client that closes its text at the first call loses the rest, or fails on it. No source shows Mistral sending text
  after a call.
wire:
  envelope: {id: "5f0c1e7a", object: chat.completion.chunk, created: 1767000000, model: m, p: abcdef}
  frames:
    - data: {choices: [{index: 0, delta: {role: assistant, content: Paris first.}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {tool_calls: [{id: k3Fq9ZpA1, function: {name: lookup, arguments: '{"city":"Paris"}'}, index: 0}]}, finish_reason: null}]}
    # Text again, after a call.
    - data: {choices: [{index: 0, delta: {content: " Then Rome."}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {tool_calls: [{id: m7Xw2RtB2, function: {name: lookup, arguments: '{"city":"Rome"}'}, index: 1}]}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {content: " Done."}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {content: ""}, finish_reason: tool_calls}]}
    - data: "[DONE]"
expect:
  text: Paris first. Then Rome. Done.
  tool_calls:
    - {id: k3Fq9ZpA1, name: lookup, input: {city: Paris}}
    - {id: m7Xw2RtB2, name: lookup, input: {city: Rome}}
  ending: tool_calls
