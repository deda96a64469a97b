format: 2
title: The reason is newer than the client
protocol: ollama-chat
provenance: synthetic
sender: unknown
tags: [endings, off-spec]
sources: [https://github.com/tetsuo-ai/agenc-core/pull/2587]
description: >-
  The reason here is made up. It still ends the turn, and a client with a closed list must not trip over it.
wire:
  envelope: {model: m, created_at: "2026-01-01T00:00:00.123456Z"}
  frames:
    - data: {message: {role: assistant, content: It is}, done: false}
    - data: {message: {role: assistant, content: " sunny."}, done: false}
    - data: {message: {role: assistant, content: ""}, done: true, done_reason: new_reason, total_duration: 900, load_duration: 100, prompt_eval_count: 9, prompt_eval_duration: 200, eval_count: 6, eval_duration: 500}
expect:
  text: It is sunny.
  ending: other
  usage: {input_tokens: 9, output_tokens: 6}
tolerate:
  - {name: rejects-unknown-reason, why: An unknown reason may mean that the answer is not whole., ending: error}
