format: 2
title: The JSON array ends in the middle of an element
protocol: gemini
provenance: synthetic
sender: vendor
tags: [framing, truncation]
description: >-
  A connection can be lost at any byte. The elements before the cut parse well, so a client that never looks at what is
  left in its buffer sees no fault. A client that asks for alt=sse gets the same chunks as events.
wire:
  headers: {content-type: "application/json; charset=UTF-8"}
  frames:
    - raw: |
        [{
          "candidates": [
            {
              "content": {
                "role": "model",
                "parts": [
                  {
                    "text": "It is"
                  }
                ]
              }
            }
          ],
          "modelVersion": "m"
        }
    - raw: ",\r\n{\n  \"candidates\": [\n    {\n      \"content\": {\n        \"parts\": [\n          {\n            \"text\": \" sun"
expect:
  text: It is
  ending: cut
