format: 2
title: The frames have data and no event name
protocol: anthropic-messages
provenance: reconstructed
sender: unknown
tags: [framing]
sources: [https://github.com/earendil-works/pi/issues/4381]
description: >-
  A company's own gateway left out the event lines, which only repeat the type in the data. A client skipped every
  frame, and reported an empty answer as a success. The report does not name the gateway, and shows no fix.
wire:
  frames:
    # No frame has an event line.
    - {data: {type: message_start, message: {id: msg_1, type: message, role: assistant, model: m, content: [], stop_reason: null, stop_sequence: null, usage: {input_tokens: 12, output_tokens: 0}}}}
    - {data: {type: content_block_start, index: 0, content_block: {type: text, text: ""}}}
    - {data: {type: content_block_delta, index: 0, delta: {type: text_delta, text: Hello}}}
    - {data: {type: content_block_stop, index: 0}}
    - {data: {type: message_delta, delta: {stop_reason: end_turn, stop_sequence: null}, usage: {input_tokens: 12, output_tokens: 7}}}
    - {data: {type: message_stop}}
expect:
  text: Hello
  ending: stop
  usage: {input_tokens: 12, output_tokens: 7}
tolerate:
  - {name: rejects-stream, why: "The protocol names every event, so a client may refuse the stream aloud.", ending: error}
