format: 2
title: The stream is one JSON array, and reads end inside its elements
protocol: gemini
provider: Gemini
provenance: reconstructed
sender: vendor
tags: [framing]
sources: [https://github.com/typesense/typesense/pull/2836]
description: >-
  Without alt=sse, the chunks are elements of an array. A client that parsed each read by itself dropped those that
  spanned two. A client that asks for alt=sse gets the same chunks as events.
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
          ]
        }
    - raw: ",\r\n"
    - raw: |
        {
          "candidates": [
            {
              "content": {
                "role": "model",
                "parts": [
                  {
                    "text": " sunny."
                  }
                ]
              },
              "finishReason": "STOP"
            }
          ],
          "modelVersion": "m"
        }
    - raw: "]"
  cuts: [125, 172, 175, 362, 378]
expect:
  text: It is sunny.
  ending: stop
