format: 2
title: HTTP 502 with a proxy's page
protocol: ollama-chat
provenance: synthetic
sender: vendor
tags: [errors]
description: >-
  A reverse proxy answers so while Ollama is down. The body is no JSON, and a client that expects an error object trips
  over it.
wire:
  status: 502
  headers: {content-type: "text/html"}
  frames:
    - raw: "<html><body><h1>502 Bad Gateway</h1></body></html>\n"
expect:
  ending: error
