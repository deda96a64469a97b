format: 1
title: An error frame
protocol: openai-chat
provenance: synthetic
wire:
  frames:
    - data: {error: {message: Overloaded}}
expect: {ending: error, error: Overloaded}
