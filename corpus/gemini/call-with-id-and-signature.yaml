format: 2
title: The first of two calls has both an id and a signature
protocol: gemini
provider: Gemini
provenance: reconstructed
sender: vendor
tags: [tool-identity, beyond-events]
sources: [https://github.com/charmbracelet/fantasy/blob/f6d4d1e3022229bd6e77717416336bf50e1693ad/providertests/testdata/TestGoogleCommon/gemini-3-pro-preview/multi_tool_streaming.yaml]
description: >-
  Gemini 3 gives each call an id, and signs only the first of a turn. A client should send the signature back on the
  next turn, which events cannot show. They do show whether both calls survive with their ids.
wire:
  envelope: {modelVersion: m, responseId: response-1}
  frames:
    # The signature belongs to the part, and the id to the call.
    - data: {candidates: [{content: {role: model, parts: [{functionCall: {id: call_1, name: lookup, args: {city: Paris}}, thoughtSignature: c2lnbmF0dXJl}]}}]}
    - data: {candidates: [{content: {role: model, parts: [{functionCall: {id: call_2, name: lookup, args: {city: Rome}}}]}}]}
    - data: {candidates: [{content: {role: model, parts: [{text: ""}]}, finishReason: STOP}]}
expect:
  tool_calls:
    - {id: call_1, name: lookup, input: {city: Paris}}
    - {id: call_2, name: lookup, input: {city: Rome}}
  ending: stop
