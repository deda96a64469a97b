format: 2
title: HTTP 429 with a JSON error
protocol: ollama-chat
provenance: synthetic
sender: vendor
tags: [errors]
sources: [https://github.com/ollama/ollama/blob/934dd9e19644c2c8152d3b256105078c8af3f626/docs/api/errors.mdx]
description: >-
  Over a rate limit, the request is refused and there is no stream. The body is one line of JSON, so a client that
  ignores the status takes it for a chunk.
wire:
  status: 429
  headers: {content-type: "application/json; charset=utf-8"}
  frames:
    - raw: '{"error":"too many requests"}'
expect:
  ending: error
  error: too many requests
