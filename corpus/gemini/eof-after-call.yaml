format: 2
title: The body ends after a whole call, with no finish reason
protocol: gemini
provenance: reconstructed
sender: vendor
tags: [truncation, endings]
sources: [https://github.com/tashfeenahmed/freellmapi/pull/1288]
description: >-
  The connection is lost, and more calls may have been on their way. A client that had seen a call made up the reason
  tool_calls.
wire:
  envelope: {modelVersion: m, responseId: response-1}
  frames:
    - data: {candidates: [{content: {role: model, parts: [{functionCall: {id: call_1, name: lookup, args: {city: Paris}}}]}}]}
expect:
  tool_calls:
    - {id: call_1, name: lookup, input: {city: Paris}}
  ending: cut
