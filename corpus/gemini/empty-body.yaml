format: 1
title: The status is 200 and the body is empty
protocol: gemini
provenance: reconstructed
tags: [truncation, errors]
sources: [https://github.com/snailyp/gemini-balance/pull/347]
description: >-
  A relay whose upstream call failed answered 200 and sent nothing. With no chunk there is no finish reason, so this
  is no empty answer.
wire:
  frames: []
expect:
  ending: cut
