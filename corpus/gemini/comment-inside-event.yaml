format: 2
title: A comment line comes right before the data of a call
protocol: gemini
provider: Bifrost
provenance: reconstructed
sender: compatible
tags: [framing]
sources: [https://github.com/earendil-works/pi/issues/9633, https://github.com/maximhq/bifrost/issues/6240]
description: >-
  Bifrost put its heartbeat inside an event. An SDK dropped each event that did not begin with data, so the call
  vanished and the turn stopped normally.
wire:
  envelope: {modelVersion: m, responseId: response-1}
  frames:
    # No blank line follows.
    - raw: ": heartbeat\n"
    - data: {candidates: [{content: {role: model, parts: [{functionCall: {id: call_1, name: lookup, args: {city: Paris}}}]}}]}
    - data: {candidates: [{content: {role: model, parts: [{text: ""}]}, finishReason: STOP}]}
expect:
  tool_calls:
    - {id: call_1, name: lookup, input: {city: Paris}}
  ending: stop
