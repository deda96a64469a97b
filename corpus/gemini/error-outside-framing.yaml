format: 2
title: An error arrives as bare JSON between events
protocol: gemini
provider: Gemini
provenance: reconstructed
sender: vendor
tags: [errors, framing]
sources: [https://github.com/googleapis/python-genai/issues/1162, https://github.com/maximhq/bifrost/issues/5188]
description: >-
  The error is printed over several lines with no data prefix, so a standard SSE parser passes over it. The turn must
  fail all the same. To show the message, a client has to read those lines.
wire:
  envelope: {modelVersion: m, responseId: response-1}
  frames:
    - data: {candidates: [{content: {role: model, parts: [{text: It is}]}}]}
    # No SSE field.
    - raw: |
        {
          "error": {
            "code": 503,
            "message": "The model is overloaded.",
            "status": "UNAVAILABLE"
          }
        }
expect:
  text: It is
  ending: error
  error: The model is overloaded.
