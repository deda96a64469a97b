format: 2
title: The connection is cut in the middle of the answer
protocol: gemini
provenance: synthetic
sender: vendor
tags: [truncation, errors]
description: >-
  The socket closes before the end of the HTTP body. A client that swallows the transport error reports half an answer
  as whole.
wire:
  envelope: {modelVersion: m, responseId: response-1}
  frames:
    - data: {candidates: [{content: {role: model, parts: [{text: It is}]}}]}
    - data: {candidates: [{content: {role: model, parts: [{text: " sun"}]}}]}
  abort: true
expect:
  text: It is sun
  ending: cut
