format: 2
title: The first event is an error
protocol: anthropic-messages
provenance: synthetic
sender: vendor
tags: [errors]
description: >-
  The API is overloaded just after it has sent the status 200, so no message ever starts. A client that insists on
  message_start first hides the provider's message behind its own.
wire:
  frames:
    # No message_start came first.
    - {event: error, data: {type: error, error: {type: overloaded_error, message: Overloaded}}}
expect:
  ending: error
  error: Overloaded
