format: 2
title: A proxy answers with an HTML page
protocol: openai-chat
provenance: synthetic
sender: vendor
tags: [errors]
description: >-
  In an outage a proxy answers with its own page, which is not JSON. A client that parses every error body crashes, and
  hides the status.
wire:
  status: 502
  headers: {content-type: text/html}
  frames:
    - raw: "<html><body><h1>502 Bad Gateway</h1></body></html>\n"
expect:
  ending: error
