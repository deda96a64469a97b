format: 2
title: HTTP 500 with a JSON error
protocol: gemini
provenance: synthetic
sender: vendor
tags: [errors]
description: >-
  The server fails before the stream begins. The failure should carry its message.
non_streamed: true
wire:
  status: 500
  frames:
    - raw: |
        {
          "error": {
            "code": 500,
            "message": "An internal error occurred.",
            "status": "INTERNAL"
          }
        }
expect:
  ending: error
  error: An internal error occurred.
