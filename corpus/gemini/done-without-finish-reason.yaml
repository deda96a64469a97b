format: 2
title: A relay's [DONE] comes with no finish reason before it
protocol: gemini
provenance: reconstructed
sender: guarded
tags: [endings, off-spec]
sources: [https://github.com/router-for-me/CLIProxyAPI/issues/4167]
description: >-
  Nothing says why the answer ends, but the turn must still end. A translator that passed over the marker gave its client
  no ending at all.
wire:
  envelope: {modelVersion: m, responseId: response-1}
  frames:
    - data: {candidates: [{content: {role: model, parts: [{text: Sunny.}]}}]}
    # No finish reason has come.
    - data: "[DONE]"
expect:
  text: Sunny.
  ending: cut
tolerate:
  - {name: done-ends-the-turn, why: A relay sends the marker when it has no more to pass on., ending: stop}
