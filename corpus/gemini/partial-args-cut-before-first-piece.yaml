format: 2
title: The body ends after the name of a streamed call
protocol: gemini
provenance: synthetic
sender: vendor
tags: [truncation, tool-arguments]
description: >-
  The connection is lost just after a call has begun. But for willContinue, this part looks like a whole call with no
  arguments. It must not run with an empty object. Only a request with streamFunctionCallArguments gets this stream.
wire:
  envelope: {modelVersion: m, responseId: response-1}
  frames:
    - data: {candidates: [{content: {role: model, parts: [{functionCall: {name: lookup, willContinue: true}}]}}]}
expect:
  unfinished_calls:
    - {name: lookup}
  ending: cut
