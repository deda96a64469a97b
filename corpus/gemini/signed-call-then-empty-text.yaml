format: 2
title: An empty text part follows a signed call
protocol: gemini
provider: Gemini
provenance: reconstructed
sender: vendor
tags: [history, content]
sources: [https://github.com/google-gemini/gemini-cli/pull/26691]
description: >-
  A client's filter for empty turns removed the whole turn for this part, and left the response with no call before it.
model: gemini-3-flash-preview
modes: [loop]
wire:
  envelope: {modelVersion: gemini-3-flash-preview, responseId: response-1}
  frames:
    - data: {candidates: [{content: {role: model, parts: [{functionCall: {id: call_1, name: lookup, args: {city: Paris}}, thoughtSignature: "++//Zmlyc3Q="}]}}]}
    # The last chunk has a part with no text in it.
    - data: {candidates: [{content: {role: model, parts: [{text: ""}]}, finishReason: STOP}]}
expect:
  tool_calls:
    - {id: call_1, name: lookup, input: {city: Paris}}
  ending: stop
next: [result-without-call, call-signature-lost]
