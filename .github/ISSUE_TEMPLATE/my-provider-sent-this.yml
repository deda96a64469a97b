name: My provider sent this
description: A stream that broke a client, or that the corpus lacks.
title: "<provider>: <what it sends>"
body:
  - type: markdown
    attributes:
      value: >-
        Do not paste a raw capture, since it can hold your key. Run `llm-conformance import FILE --out=case.yaml` and
        paste the result. It has filler in place of the model's words. CONTRIBUTING.md shows how to capture a stream.
  - type: input
    id: provider
    attributes:
      label: Provider and model
      description: Name any gateway in between.
    validations:
      required: true
  - type: textarea
    id: harm
    attributes:
      label: What did it cost?
      description: The client library, its version, what it did, and how often that happens.
    validations:
      required: true
  - type: textarea
    id: transcript
    attributes:
      label: The transcript
      description: If import refused the capture, paste its message.
      render: yaml
    validations:
      required: true
  - type: checkboxes
    id: consent
    attributes:
      label: Before you post
      options:
        - label: I have read the transcript. It holds nothing private, and may join the corpus under the MIT licence.
          required: true
