format: 2
title: Two calls to one tool are each the first part of a chunk
protocol: gemini
provider: Gemini
provenance: reconstructed
sender: vendor
tags: [tool-identity]
sources: [https://github.com/NousResearch/hermes-agent/issues/101536, https://github.com/brainlid/langchain/pull/620]
description: >-
  Parts have no index, and only the id tells these calls apart. A client that keyed calls by position and name joined
  their arguments into broken JSON.
wire:
  envelope: {modelVersion: m, responseId: response-1}
  frames:
    - data: {candidates: [{content: {role: model, parts: [{functionCall: {id: call_1, name: lookup, args: {city: Paris}}}]}}]}
    # The same position and name as the call before.
    - data: {candidates: [{content: {role: model, parts: [{functionCall: {id: call_2, name: lookup, args: {city: Rome}}}]}}]}
    - data: {candidates: [{content: {role: model, parts: [{text: ""}]}, finishReason: STOP}]}
expect:
  tool_calls:
    - {id: call_1, name: lookup, input: {city: Paris}}
    - {id: call_2, name: lookup, input: {city: Rome}}
  ending: stop
