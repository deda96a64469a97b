format: 2
title: An exception is the only frame
protocol: bedrock-converse
provenance: synthetic
sender: vendor
tags: [errors]
description: >-
  The status is 200. An SDK may read the first frame before it returns the stream, so this takes another path than a
  later one.
wire:
  frames:
    - data: {validationException: {message: The input is too long for this model.}}
expect:
  ending: error
  error: The input is too long for this model.
