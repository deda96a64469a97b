format: 2
title: The request is refused with HTTP 429
protocol: bedrock-converse
provenance: synthetic
sender: vendor
tags: [errors]
description: >-
  There is no stream, only a JSON error. Its message says which limit was hit.
non_streamed: true
wire:
  status: 429
  headers: {x-amzn-errortype: ThrottlingException}
  frames:
    - raw: '{"message":"Too many requests, please wait."}'
expect:
  ending: error
  error: Too many requests, please wait.
