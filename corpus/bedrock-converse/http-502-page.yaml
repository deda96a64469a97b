format: 2
title: A proxy answers with a page of HTML
protocol: bedrock-converse
provenance: synthetic
sender: vendor
tags: [errors]
description: >-
  The body is neither frames nor JSON. The client must fail, and not trip over it.
wire:
  status: 502
  headers: {content-type: text/html}
  frames:
    - raw: "<html><body><h1>502 Bad Gateway</h1></body></html>\n"
expect:
  ending: error
