format: 2
title: The text looks like framing
protocol: gemini
provenance: synthetic
sender: vendor
tags: [framing, content]
description: >-
  The model writes a data prefix, an error key, an unmatched brace and a last backslash. Inside a JSON string none of
  them means anything, in either form of the stream.
wire:
  envelope: {modelVersion: m, responseId: response-1}
  frames:
    - data: {candidates: [{content: {role: model, parts: [{text: 'Send data: {"error": "}"} and then [DONE] \'}]}}]}
    - data: {candidates: [{content: {role: model, parts: [{text: " to finish."}]}, finishReason: STOP}]}
expect:
  text: 'Send data: {"error": "}"} and then [DONE] \ to finish.'
  ending: stop
