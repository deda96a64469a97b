format: 2
title: The signature comes on an empty text part, with STOP
protocol: gemini
provider: Gemini
provenance: reconstructed
sender: vendor
tags: [reasoning, history]
sources:
  - https://github.com/earendil-works/pi/issues/7356
  - https://github.com/charmbracelet/fantasy/blob/f6d4d1e3022229bd6e77717416336bf50e1693ad/providertests/testdata/TestGoogleCommon/gemini-3-pro-preview/multi_tool_streaming.yaml
description: >-
  A client that skips empty text drops the signature, which it should send back on the next turn. It may put it on the
  joined text.
model: gemini-3-pro-preview
wire:
  envelope: {modelVersion: gemini-3-pro-preview, responseId: response-1}
  frames:
    - data: {candidates: [{content: {role: model, parts: [{text: Sunny.}]}}]}
    # Nothing but the signature.
    - data: {candidates: [{content: {role: model, parts: [{text: "", thoughtSignature: c2lnbmF0dXJl}]}, finishReason: STOP}]}
expect:
  text: Sunny.
  ending: stop
next: [text-signature-lost]
