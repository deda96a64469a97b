format: 2
title: The server fails with HTTP 500
protocol: bedrock-converse
provenance: synthetic
sender: vendor
tags: [errors]
description: >-
  There is no stream, only a JSON error.
non_streamed: true
wire:
  status: 500
  headers: {x-amzn-errortype: InternalServerException}
  frames:
    - raw: '{"message":"The server met an error."}'
expect:
  ending: error
  error: The server met an error.
