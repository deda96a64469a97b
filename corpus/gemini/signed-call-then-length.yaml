format: 2
title: The token limit falls after a signed call
protocol: gemini
provider: Gemini
provenance: synthetic
sender: vendor
tags: [history, truncation]
sources: [https://github.com/google-gemini/gemini-cli/issues/6379]
description: >-
  A client may run the call, answer it with an error or leave it out. One that runs nothing from a cut turn and keeps
  the call is refused at the user's next message. The report shows that refusal after an interruption.
model: gemini-3-flash-preview
modes: [follow-up]
wire:
  envelope: {modelVersion: gemini-3-flash-preview, responseId: response-1}
  frames:
    - data: {candidates: [{content: {role: model, parts: [{functionCall: {id: call_1, name: lookup, args: {city: Paris}}, thoughtSignature: "++//Zmlyc3Q="}]}}]}
    # The call is whole, and the turn is not.
    - data: {candidates: [{content: {role: model, parts: [{text: ""}]}, finishReason: MAX_TOKENS}]}
expect:
  tool_calls:
    - {id: call_1, name: lookup, input: {city: Paris}}
  ending: length
next: [call-without-result, call-signature-lost]
