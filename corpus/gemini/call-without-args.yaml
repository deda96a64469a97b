format: 2
title: A call has a name and no args at all
protocol: gemini
provider: Vertex AI
provenance: reconstructed
sender: vendor
tags: [tool-arguments]
sources:
  - https://github.com/anomalyco/opencode/pull/43111
  - https://github.com/vercel/ai/blob/main/packages/google/CHANGELOG.md
description: >-
  The args field is optional, and a call that takes none can leave it out. It runs with an empty object. Clients that
  required the field lost the call.
wire:
  envelope: {modelVersion: m, responseId: response-1}
  frames:
    # No args.
    - data: {candidates: [{content: {role: model, parts: [{functionCall: {name: clock}, thoughtSignature: c2lnbmF0dXJl}]}}]}
    - data: {candidates: [{content: {role: model, parts: [{text: ""}]}, finishReason: STOP}]}
expect:
  tool_calls:
    - {name: clock, input: {}}
  ending: stop
