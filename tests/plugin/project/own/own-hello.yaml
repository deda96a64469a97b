format: 1
title: A greeting
protocol: openai-chat
provenance: synthetic
tags: [greeting]
wire:
  frames:
    - data: {choices: [{index: 0, delta: {content: Hello}, finish_reason: stop}]}
    - data: "[DONE]"
expect: {text: Hello, ending: stop}
