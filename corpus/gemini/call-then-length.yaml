format: 2
title: A whole call is followed by MAX_TOKENS
protocol: gemini
provenance: reconstructed
sender: vendor
tags: [endings, truncation]
sources: [https://github.com/NousResearch/hermes-agent/pull/43478]
description: >-
  The token limit can fall just after a whole call. A client reported tool_calls for every turn that had a call, which
  would hide MAX_TOKENS. Whether to run the whole call is up to the client, but the real reason must show.
wire:
  envelope: {modelVersion: m, responseId: response-1}
  frames:
    - data: {candidates: [{content: {role: model, parts: [{functionCall: {id: call_1, name: lookup, args: {city: Paris}}}]}}]}
    # Not STOP.
    - data: {candidates: [{finishReason: MAX_TOKENS}]}
expect:
  tool_calls:
    - {id: call_1, name: lookup, input: {city: Paris}}
  ending: length
