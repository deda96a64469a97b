format: 2
title: A frame of the type error ends the stream
protocol: bedrock-converse
provenance: reconstructed
sender: guarded
tags: [errors, framing]
sources: [https://github.com/anomalyco/opencode/pull/38712]
description: >-
  The event stream has such frames for failures that the service does not describe. The message is in a header, and
  there is no payload.
wire:
  frames:
    - data: {messageStart: {role: assistant}}
    - data: {contentBlockDelta: {contentBlockIndex: 0, delta: {text: It is}}}
    - {headers: {":error-code": InternalFailure, ":error-message": The stream could not go on., ":message-type": error}, data: ""}
expect:
  text: It is
  ending: error
  error: The stream could not go on.
