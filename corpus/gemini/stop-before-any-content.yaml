format: 2
title: Empty chunks say STOP before the answer begins
protocol: gemini
provider: CLIProxyAPI
provenance: reconstructed
sender: compatible
tags: [late-content, endings]
sources: [https://github.com/Chevey339/kelivo/issues/1003, https://github.com/router-for-me/CLIProxyAPI/issues/5651]
description: >-
  When it translated from Chat Completions, CLIProxyAPI put STOP on every chunk that had no parts. A client stopped
  reading at the first, and showed an empty answer.
wire:
  envelope: {modelVersion: m, responseId: response-1}
  frames:
    # Not the end.
    - data: {candidates: [{content: {role: model, parts: []}, finishReason: STOP}]}
    - data: {candidates: [{content: {role: model, parts: [{text: Sunny.}]}}]}
    - data: {candidates: [{content: {role: model, parts: []}, finishReason: STOP}]}
expect:
  text: Sunny.
  ending: stop
