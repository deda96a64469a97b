format: 2
title: HTTP 404 for a model that was never pulled
protocol: ollama-chat
provenance: synthetic
sender: vendor
tags: [errors]
sources: [https://github.com/ollama/ollama/blob/934dd9e19644c2c8152d3b256105078c8af3f626/docs/api/errors.mdx]
description: >-
  `error` is a string, and no object as in other protocols. A client that looks for `error.message` loses the one thing
  that the user needs to know.
non_streamed: true
wire:
  status: 404
  headers: {content-type: "application/json; charset=utf-8"}
  frames:
    - raw: "{\"error\":\"model 'conformance-model' not found\"}"
expect:
  ending: error
  error: "model 'conformance-model' not found"
