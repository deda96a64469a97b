format: 2
title: No event has an index or a sequence number, and a cut answer is called completed
protocol: openai-responses
provider: llama.cpp b9222
provenance: recorded
sender: compatible
tags: [envelope, content, off-spec]
sources: [https://github.com/ggml-org/llama.cpp/tree/b9222]
description: >-
  Events name their item only by its id, and the opening response has no `output`. The token limit cut this answer, but
  the wire does not say so, and no client can know.
wire:
  headers: {content-type: text/event-stream}
  frames:
    # Only an id, an object and a status.
    - {event: response.created, data: '{"type":"response.created","response":{"id":"resp_6F9gx5C0gUmBGJkBlYOUvQcwN4V1dLRp","object":"response","status":"in_progress"}}'}
    - {event: response.in_progress, data: '{"type":"response.in_progress","response":{"id":"resp_6F9gx5C0gUmBGJkBlYOUvQcwN4V1dLRp","object":"response","status":"in_progress"}}'}
    - {event: response.output_item.added, data: '{"type":"response.output_item.added","item":{"content":[],"id":"msg_zrQyNJjpzD4vHtiATeyPAERTF6VN3Zp3","role":"assistant","status":"in_progress","type":"message"}}'}
    - {event: response.content_part.added, data: '{"type":"response.content_part.added","item_id":"msg_zrQyNJjpzD4vHtiATeyPAERTF6VN3Zp3","part":{"type":"output_text","text":""}}'}
    - {event: response.output_text.delta, data: '{"type":"response.output_text.delta","item_id":"msg_zrQyNJjpzD4vHtiATeyPAERTF6VN3Zp3","delta":"It"}'}
    - {event: response.output_text.delta, data: '{"type":"response.output_text.delta","item_id":"msg_zrQyNJjpzD4vHtiATeyPAERTF6VN3Zp3","delta":" is"}'}
    - {event: response.output_text.done, data: '{"type":"response.output_text.done","item_id":"msg_zrQyNJjpzD4vHtiATeyPAERTF6VN3Zp3","text":"It is"}'}
    - {event: response.content_part.done, data: '{"type":"response.content_part.done","item_id":"msg_zrQyNJjpzD4vHtiATeyPAERTF6VN3Zp3","part":{"type":"output_text","annotations":[],"logprobs":[],"text":"It is"}}'}
    - {event: response.output_item.done, data: '{"type":"response.output_item.done","item":{"type":"message","status":"completed","id":"msg_zrQyNJjpzD4vHtiATeyPAERTF6VN3Zp3","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"It is"}],"role":"assistant"}}'}
    - {event: response.completed, data: '{"type":"response.completed","response":{"id":"resp_6F9gx5C0gUmBGJkBlYOUvQcwN4V1dLRp","object":"response","created_at":1798774180,"status":"completed","model":"smollm2","output":[{"type":"message","status":"completed","id":"msg_zrQyNJjpzD4vHtiATeyPAERTF6VN3Zp3","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"It is"}],"role":"assistant"}],"usage":{"input_tokens":45,"output_tokens":2,"total_tokens":47,"input_tokens_details":{"cached_tokens":44}}}}'}
expect:
  text: It is
  ending: stop
  usage: {input_tokens: 45, output_tokens: 2, cached_tokens: 44}
tolerate:
  - name: rejects-stream
    why: The frames are outside the official types, so a client may refuse them aloud.
    ending: error
