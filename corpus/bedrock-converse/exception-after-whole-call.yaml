format: 2
title: An exception follows a whole call
protocol: bedrock-converse
provenance: synthetic
sender: vendor
tags: [errors]
description: >-
  The call is stopped, but the turn fails. It must not end as an ordinary turn with a call.
wire:
  frames:
    - data: {messageStart: {role: assistant}}
    - data: {contentBlockStart: {contentBlockIndex: 0, start: {toolUse: {name: lookup, toolUseId: tooluse_1}}}}
    - data: {contentBlockDelta: {contentBlockIndex: 0, delta: {toolUse: {input: '{"city":"Paris"}'}}}}
    - data: {contentBlockStop: {contentBlockIndex: 0}}
    - data: {internalServerException: {message: The server met an error.}}
expect:
  tool_calls:
    - {id: tooluse_1, name: lookup, input: {city: Paris}}
  ending: error
  error: The server met an error.
