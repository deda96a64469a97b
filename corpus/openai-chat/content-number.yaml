format: 2
title: A token that looks like a number is sent as one
protocol: openai-chat
provider: Cloudflare
provenance: reconstructed
sender: compatible
tags: [content, off-spec]
sources:
  - https://github.com/cloudflare/ai/issues/651
  - https://github.com/mastra-ai/mastra/issues/18289
description: >-
  Workers AI sends some digits as JSON numbers. Clients that take only strings dropped them, so a citation such as
  [10] became []. One that tests for truth drops the zero.
wire:
  envelope: {id: chatcmpl-1, object: chat.completion.chunk, created: 1767000000, model: m}
  frames:
    - data: {choices: [{index: 0, delta: {role: assistant, content: "See ["}, finish_reason: null}]}
    # No quotes around these two.
    - data: {choices: [{index: 0, delta: {content: 1}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {content: 0}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {content: "]."}, finish_reason: null}]}
    - data: {choices: [{index: 0, delta: {}, finish_reason: stop}]}
    - data: "[DONE]"
expect:
  text: "See [10]."
  ending: stop
tolerate:
  - name: rejects-stream
    why: The frames are outside OpenAI's types, and a loud error loses nothing in silence.
    ending: error
  - name: rejects-those-chunks
    why: A client may report each such chunk as an error and read on. The loss is then not silent.
    text: "See []."
    ending: error
