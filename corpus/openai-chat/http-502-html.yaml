format: 1
title: A proxy answers with an HTML page
protocol: openai-chat
provenance: synthetic
tags: [errors]
description: >-
  The body is not JSON. A client that parses every error body crashes, and hides the status.
wire:
  status: 502
  headers: {content-type: text/html}
  frames:
    - raw: "<html><body><h1>502 Bad Gateway</h1></body></html>\n"
expect:
  ending: error
