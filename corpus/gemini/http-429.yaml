format: 2
title: HTTP 429 with a JSON error
protocol: gemini
provenance: synthetic
sender: vendor
tags: [errors]
description: >-
  Over the rate limit, the request is refused with a JSON error and no stream. A client that reads the body as events
  finds none.
non_streamed: true
wire:
  status: 429
  frames:
    - raw: |
        {
          "error": {
            "code": 429,
            "message": "The quota is used up.",
            "status": "RESOURCE_EXHAUSTED"
          }
        }
expect:
  ending: error
  error: The quota is used up.
