format: 2
title: The status is 200 and the body is empty
protocol: openai-chat
provider: 9router
provenance: reconstructed
sender: vendor
tags: [endings, truncation]
sources: [https://github.com/decolua/9router/pull/3051]
description: >-
  An outage behind any proxy can end the body before its first byte, as at 9router when the account behind it had
  expired. A client that supplies stop reports an empty answer as a success.
wire:
  frames: []
expect:
  ending: cut
