format: 2
title: A model that is not installed gets a 404 with a null code
protocol: openai-chat
provider: Ollama 0.24.0
provenance: recorded
sender: compatible
tags: [errors]
sources: [https://github.com/ollama/ollama/tree/v0.24.0]
description: >-
  The type is `not_found_error`. Only the message tells this from a wrong base URL, so a client should pass it on.
wire:
  status: 404
  headers: {content-type: application/json}
  frames:
    - raw: "{\"error\":{\"message\":\"model 'absent' not found\",\"type\":\"not_found_error\",\"param\":null,\"code\":null}}\n"
expect:
  ending: error
  error: model 'absent' not found
