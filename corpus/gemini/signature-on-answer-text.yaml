format: 2
title: A part of the answer carries a thought signature
protocol: gemini
provider: Gemini
provenance: reconstructed
sender: vendor
tags: [reasoning, content]
sources: [https://github.com/kaitranntt/CLIProxyAPIPlus/issues/199]
description: >-
  A signature can sit on any part, and does not make it a thought. A gateway sent signed text to the reasoning, so the
  answer never showed.
wire:
  envelope: {modelVersion: m, responseId: response-1}
  frames:
    # Signed, and still the answer.
    - data: {candidates: [{content: {role: model, parts: [{text: It is, thoughtSignature: c2lnbmF0dXJl}]}}]}
    - data: {candidates: [{content: {role: model, parts: [{text: " sunny."}]}, finishReason: STOP}]}
expect:
  text: It is sunny.
  ending: stop
