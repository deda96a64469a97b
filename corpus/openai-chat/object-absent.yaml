format: 2
title: The chunks have no object key
protocol: openai-chat
provider: GitHub Copilot
provenance: reconstructed
sender: compatible
tags: [envelope, off-spec]
sources: [https://github.com/0xPlaygrounds/rig/blob/b75850e899498647563af2d644ee72d28ac7a69e/tests/cassettes/copilot/streaming_tools/raw_stream_surfaces_two_distinct_tool_calls_before_text.yaml]
description: >-
  GitHub Copilot leaves it out. A client that keeps only chunks of the right object loses the answer.
wire:
  envelope: {id: chatcmpl-1, created: 1767000000, model: m}
  frames:
    - data: {choices: [{index: 0, delta: {role: assistant, content: Hello}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {}, finish_reason: stop}]}
    - data: "[DONE]"
expect:
  text: Hello
  ending: stop
tolerate:
  - name: rejects-stream
    why: The frames are outside OpenAI's types, and a loud error loses nothing in silence.
    ending: error
