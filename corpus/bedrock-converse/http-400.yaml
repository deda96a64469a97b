format: 2
title: The request is refused with HTTP 400
protocol: bedrock-converse
provenance: synthetic
sender: vendor
tags: [errors]
description: >-
  The body is JSON and not frames, and the kind of error is in a header. A client that decodes it as frames loses the
  message.
non_streamed: true
wire:
  status: 400
  headers: {x-amzn-errortype: ValidationException}
  frames:
    - raw: '{"message":"The model identifier is not valid."}'
expect:
  ending: error
  error: The model identifier is not valid.
