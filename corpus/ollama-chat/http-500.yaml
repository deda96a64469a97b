format: 2
title: HTTP 500 when the model cannot be run
protocol: ollama-chat
provenance: synthetic
sender: vendor
tags: [errors]
sources: [https://github.com/ollama/ollama/blob/934dd9e19644c2c8152d3b256105078c8af3f626/docs/api/errors.mdx]
description: >-
  An error before the first line has a status of its own. The application must get its message.
non_streamed: true
wire:
  status: 500
  headers: {content-type: "application/json; charset=utf-8"}
  frames:
    - raw: '{"error":"the model failed to generate a response"}'
expect:
  ending: error
  error: the model failed to generate a response
