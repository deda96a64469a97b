format: 2
title: An exception comes inside a call's input
protocol: bedrock-converse
provenance: synthetic
sender: vendor
tags: [errors, tool-arguments]
sources: [https://github.com/vercel/ai/issues/19034]
description: >-
  The call must not run, and the message must reach the application.
wire:
  frames:
    - data: {messageStart: {role: assistant}}
    - data: {contentBlockStart: {contentBlockIndex: 0, start: {toolUse: {name: lookup, toolUseId: tooluse_1}}}}
    - data: {contentBlockDelta: {contentBlockIndex: 0, delta: {toolUse: {input: '{"city":"Par'}}}}
    - data: {modelStreamErrorException: {message: The model failed during the stream., originalStatusCode: 500, originalMessage: The model failed during the stream.}}
expect:
  unfinished_calls:
    - {id: tooluse_1, name: lookup}
  ending: error
  error: The model failed during the stream.
