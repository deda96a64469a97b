format: 2
title: The body ends with no finish reason
protocol: gemini
provenance: reconstructed
sender: vendor
tags: [truncation, endings]
sources: [https://github.com/macanderson/stella/pull/512, https://github.com/tashfeenahmed/freellmapi/pull/1288]
description: >-
  There is no end sentinel, and usage comes on early chunks too, so only the missing finish reason shows the cut.
  Clients reported half an answer as a success.
wire:
  envelope: {modelVersion: m, responseId: response-1}
  frames:
    - data: {candidates: [{content: {role: model, parts: [{text: It is}]}}], usageMetadata: {promptTokenCount: 9, candidatesTokenCount: 2, totalTokenCount: 11}}
    # The last frame.
    - data: {candidates: [{content: {role: model, parts: [{text: " sun"}]}}], usageMetadata: {promptTokenCount: 9, candidatesTokenCount: 3, totalTokenCount: 12}}
expect:
  text: It is sun
  ending: cut
  usage: {input_tokens: 9, output_tokens: 3}
