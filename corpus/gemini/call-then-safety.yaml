format: 2
title: A whole call is followed by SAFETY
protocol: gemini
provenance: reconstructed
sender: vendor
tags: [endings]
sources: [https://github.com/NousResearch/hermes-agent/pull/43478]
description: >-
  What the model writes after a whole call can trip the filter. A client reported tool_calls for every turn that had a
  call, which would hide SAFETY. Whether to run the whole call is up to the client, but the real reason must show.
non_streamed: true
wire:
  envelope: {modelVersion: m, responseId: response-1}
  frames:
    - data: {candidates: [{content: {role: model, parts: [{functionCall: {id: call_1, name: lookup, args: {city: Paris}}}]}}]}
    # Not STOP.
    - data: {candidates: [{finishReason: SAFETY}]}
expect:
  tool_calls:
    - {id: call_1, name: lookup, input: {city: Paris}}
  ending: content_filter
