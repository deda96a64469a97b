format: 2
title: The first of two calls has both an id and a signature
protocol: gemini
provider: Gemini
provenance: reconstructed
sender: vendor
tags: [tool-identity, history]
sources: [https://github.com/charmbracelet/fantasy/blob/f6d4d1e3022229bd6e77717416336bf50e1693ad/providertests/testdata/TestGoogleCommon/gemini-3-pro-preview/multi_tool_streaming.yaml]
description: >-
  Gemini 3 gives each call an id, and signs only the first of a turn. Both calls must survive with their ids, and the
  signature must go back on the first.
model: gemini-3-pro-preview
wire:
  envelope: {modelVersion: gemini-3-pro-preview, responseId: response-1}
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
next: [call-signature-lost, call-signature-replaced]
