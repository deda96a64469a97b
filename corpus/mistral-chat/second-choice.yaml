format: 2
title: A second choice comes in chunks of its own
protocol: mistral-chat
provenance: reconstructed
sender: unknown
tags: [envelope, content]
sources: [https://github.com/0xPlaygrounds/rig/blob/b75850e899498647563af2d644ee72d28ac7a69e/tests/cassettes/mistral/terminal_metadata_matrix/streaming_mistral_small_tiny_plain_two.yaml]
description: >-
  When asked for two answers, Mistral sends each chunk with one choice, and the second can finish first. A client that
  ignores the index mixes them. The request here asks for one, and no server is known to answer it with two.
wire:
  envelope: {id: "5f0c1e7a", object: chat.completion.chunk, created: 1767000000, model: m, p: abcdef}
  frames:
    - data: {choices: [{index: 0, delta: {role: assistant, content: ""}, finish_reason: null}]}
    - data: {choices: [{index: 1, delta: {role: assistant, content: ""}, finish_reason: null}]}
    # First in its list, but not the first choice.
    - data: {choices: [{index: 1, delta: {content: Good}, finish_reason: length}]}
    - data: {choices: [{index: 0, delta: {content: Hello}, finish_reason: stop}]}
    - data: "[DONE]"
expect:
  text: Hello
  ending: stop
tolerate:
  - name: rejects-stream
    why: The request asked for one choice.
    ending: error
