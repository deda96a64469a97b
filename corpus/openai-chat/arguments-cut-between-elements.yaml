format: 2
title: The token limit cuts the arguments between two elements
protocol: openai-chat
provenance: reconstructed
sender: vendor
tags: [truncation, tool-arguments]
sources: [https://github.com/cline/cline/issues/13001]
description: >-
  The token limit falls where every string is closed, so a repair gives a shorter list that looks whole. A client that
  checked only for open strings accepted it.
wire:
  envelope: {id: chatcmpl-1, object: chat.completion.chunk, created: 1767000000, model: m}
  frames:
    # The list was to go on.
    - data: {choices: [{index: 0, delta: {role: assistant, tool_calls: [{index: 0, id: call_1, type: function, function: {name: run, arguments: '{"commands":["build","test"'}}]}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {}, finish_reason: length}]}
    - data: "[DONE]"
expect:
  unfinished_calls:
    - {id: call_1, name: run}
  ending: length
