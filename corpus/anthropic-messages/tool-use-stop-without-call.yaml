format: 2
title: The stop reason promises a call, and there is none
protocol: anthropic-messages
provider: Anthropic
provenance: reconstructed
sender: vendor
tags: [endings, tool-identity]
tools: [{name: lookup}]
sources: [https://github.com/earendil-works/pi/issues/9681]
description: >-
  The message has no blocks at all. An agent ended its turn in silence, which looked like a hang. Whatever a client
  makes of it, there is no call to run.
wire:
  frames:
    - {event: message_start, data: {type: message_start, message: {id: msg_1, type: message, role: assistant, model: m, content: [], stop_reason: null, stop_sequence: null, usage: {input_tokens: 12, output_tokens: 0}}}}
    # No block came before this.
    - {event: message_delta, data: {type: message_delta, delta: {stop_reason: tool_use, stop_sequence: null}, usage: {input_tokens: 12, output_tokens: 7}}}
    - {event: message_stop, data: {type: message_stop}}
expect:
  ending: tool_calls
  usage: {input_tokens: 12, output_tokens: 7}
tolerate:
  - {name: rejects-stream, why: "The message contradicts itself, so a client may report it or try again.", ending: error}
