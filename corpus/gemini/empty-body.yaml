format: 2
title: The status is 200 and the body is empty
protocol: gemini
provider: gemini-balance
provenance: reconstructed
sender: vendor
tags: [truncation, errors]
sources: [https://github.com/snailyp/gemini-balance/pull/347]
description: >-
  A relay whose upstream call failed answered 200 and sent nothing, and a lost connection can do the same. With no chunk
  there is no finish reason, so this is no empty answer.
wire:
  frames: []
expect:
  ending: cut
