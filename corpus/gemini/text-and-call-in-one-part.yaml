format: 2
title: One part has both text and a call
protocol: gemini
provenance: reconstructed
sender: unknown
tags: [content, tool-identity]
sources: [https://github.com/NousResearch/hermes-agent/pull/109862]
description: >-
  The fields of a part should exclude each other, but the SDK types allow both. A client that chose between them dropped
  the call. The report used a made-up response that was not streamed.
wire:
  envelope: {modelVersion: m, responseId: response-1}
  frames:
    - data: {candidates: [{content: {role: model, parts: [{text: Checking., functionCall: {id: call_1, name: lookup, args: {city: Paris}}}]}, finishReason: STOP}]}
expect:
  text: Checking.
  tool_calls:
    - {id: call_1, name: lookup, input: {city: Paris}}
  ending: stop
