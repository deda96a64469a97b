format: 2
title: The body ends inside the frame of a call
protocol: gemini
provenance: synthetic
sender: vendor
tags: [truncation, framing]
tools: [{name: lookup}]
description: >-
  The connection is lost, so the last frame is half a JSON object. A client that repairs it runs the tool with a cut
  city, and one that ignores it must still report the cut.
wire:
  envelope: {modelVersion: m, responseId: response-1}
  frames:
    - data: {candidates: [{content: {role: model, parts: [{text: Checking.}]}}]}
    - raw: 'data: {"candidates":[{"content":{"role":"model","parts":[{"functionCall":{"id":"call_1","name":"lookup","args":{"city":"Par'
expect:
  text: Checking.
  ending: cut
