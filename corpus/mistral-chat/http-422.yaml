format: 2
title: The request fails validation
protocol: mistral-chat
provenance: synthetic
sender: vendor
tags: [errors]
description: >-
  Mistral's types give this error a list of details and no message of its own. A client that expects one crashes while
  it reports the error.
wire:
  status: 422
  headers: {content-type: application/json}
  frames:
    - raw: '{"detail":[{"loc":["body","model"],"msg":"Field required","type":"missing"}]}'
expect:
  ending: error
