format: 2
title: The status is 200, and the body is a JSON error
protocol: openai-chat
provider: MiniMax
provenance: reconstructed
sender: compatible
tags: [errors, framing, off-spec]
sources: [https://github.com/milind-soni/OpenMausBot/pull/1200]
description: >-
  MiniMax reports some errors like this, with no stream at all. A client finds no events, and must not call that an
  empty answer.
model: MiniMax-M2.5
wire:
  headers: {content-type: application/json}
  frames:
    - raw: '{"base_resp":{"status_code":1008,"status_msg":"The balance is too low."}}'
expect:
  ending: cut
