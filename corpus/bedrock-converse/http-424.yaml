format: 2
title: The model fails before the stream, with HTTP 424
protocol: bedrock-converse
provenance: synthetic
sender: vendor
tags: [errors]
description: >-
  Few APIs use this status. The message must still reach the application.
wire:
  status: 424
  headers: {x-amzn-errortype: ModelErrorException}
  frames:
    - raw: '{"message":"The model could not process the request."}'
expect:
  ending: error
  error: The model could not process the request.
