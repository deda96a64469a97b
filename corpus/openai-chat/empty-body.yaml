format: 1
title: The status is 200 and the body is empty
protocol: openai-chat
provenance: synthetic
tags: [endings, truncation]
description: >-
  No event comes at all. A client that supplies stop reports an empty answer as a success.
wire:
  frames: []
expect:
  ending: cut
