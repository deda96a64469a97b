format: 1
title: Prompt feedback spells out the default block reason
protocol: gemini
provenance: reconstructed
level: should
tags: [envelope, endings]
sources: [https://github.com/vercel/ai/issues/20759]
description: >-
  BLOCKED_REASON_UNSPECIFIED is the zero of the enum, and blocks nothing. A client took it for a content filter. The
  report used a made-up stream.
wire:
  envelope: {modelVersion: m, responseId: response-1}
  frames:
    - data: {promptFeedback: {blockReason: BLOCKED_REASON_UNSPECIFIED}}
    - data: {candidates: [{content: {role: model, parts: [{text: Sunny.}]}, finishReason: STOP}]}
expect:
  text: Sunny.
  ending: stop
