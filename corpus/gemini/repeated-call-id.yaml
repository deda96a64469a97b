format: 2
title: Two different calls have the same id
protocol: gemini
provenance: synthetic
sender: unknown
tags: [tool-identity]
description: >-
  Each part is still a whole call, so a client that stores calls by id loses one. No server is known to repeat an id.
wire:
  envelope: {modelVersion: m, responseId: response-1}
  frames:
    - data: {candidates: [{content: {role: model, parts: [{functionCall: {id: call_1, name: lookup, args: {city: Paris}}}]}}]}
    # The id of the call before.
    - data: {candidates: [{content: {role: model, parts: [{functionCall: {id: call_1, name: lookup, args: {city: Rome}}}]}, finishReason: STOP}]}
expect:
  tool_calls:
    - {id: call_1, name: lookup, input: {city: Paris}}
    - {id: call_1, name: lookup, input: {city: Rome}}
  ending: stop
tolerate:
  - {name: renames-repeated-id, why: "Results are matched to calls by id, so a client may give these ids of its own.", tool_calls: [{name: lookup, input: {city: Paris}}, {name: lookup, input: {city: Rome}}]}
  - {name: rejects-repeated-id, why: The types say that an id is unique., ending: error}
