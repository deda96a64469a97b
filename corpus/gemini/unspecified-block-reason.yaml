format: 2
title: Prompt feedback spells out the default block reason
protocol: gemini
provenance: reconstructed
sender: guarded
tags: [envelope, endings]
sources: [https://github.com/vercel/ai/issues/20759, https://github.com/vercel/ai/issues/20909]
description: >-
  BLOCKED_REASON_UNSPECIFIED is the zero of the enum, and blocks nothing. @ai-sdk/google took it for a content filter,
  and fixed that. The report used a made-up stream.
wire:
  envelope: {modelVersion: m, responseId: response-1}
  frames:
    - data: {promptFeedback: {blockReason: BLOCKED_REASON_UNSPECIFIED}}
    - data: {candidates: [{content: {role: model, parts: [{text: Sunny.}]}, finishReason: STOP}]}
expect:
  text: Sunny.
  ending: stop
