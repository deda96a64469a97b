format: 2
title: The finish reason is newer than the client
protocol: gemini
provenance: synthetic
sender: unknown
tags: [endings, off-spec]
description: >-
  Gemini adds finish reasons often, and a client with a closed list fails on the chunk that has one. The reason here
  is made up. It still ends the turn.
wire:
  envelope: {modelVersion: m, responseId: response-1}
  frames:
    - data: {candidates: [{content: {role: model, parts: [{text: It is}]}}]}
    - data: {candidates: [{content: {role: model, parts: [{text: " sunny."}]}, finishReason: NEW_REASON}]}
expect:
  text: It is sunny.
  ending: other
