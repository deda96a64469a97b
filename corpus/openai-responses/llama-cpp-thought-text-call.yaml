format: 2
title: Reasoning, a message and a call all stay open until the end
protocol: openai-responses
provider: llama.cpp b9222
provenance: recorded
sender: compatible
tags: [reasoning, content, tool-identity, off-spec]
sources: [https://github.com/ggml-org/llama.cpp/tree/b9222]
description: >-
  The done events come together after the last delta, and none has an `output_index`. A client with one current item
  takes the reasoning's done event for the call's.
wire:
  headers: {content-type: text/event-stream}
  frames:
    - {event: response.created, data: '{"type":"response.created","response":{"id":"resp_8wAjrz59a8Ohs0euuYjdmbYud1AuLwE5","object":"response","status":"in_progress"}}'}
    - {event: response.in_progress, data: '{"type":"response.in_progress","response":{"id":"resp_8wAjrz59a8Ohs0euuYjdmbYud1AuLwE5","object":"response","status":"in_progress"}}'}
    - {event: response.output_item.added, data: '{"type":"response.output_item.added","item":{"id":"rs_GXAvsJKoZNhOWvPwwqOuP6viS1lc7vDN","summary":[],"type":"reasoning","content":[],"encrypted_content":"","status":"in_progress"}}'}
    - {event: response.reasoning_text.delta, data: '{"type":"response.reasoning_text.delta","delta":"Look","item_id":"rs_GXAvsJKoZNhOWvPwwqOuP6viS1lc7vDN"}'}
    - {event: response.reasoning_text.delta, data: '{"type":"response.reasoning_text.delta","delta":" up","item_id":"rs_GXAvsJKoZNhOWvPwwqOuP6viS1lc7vDN"}'}
    - {event: response.reasoning_text.delta, data: '{"type":"response.reasoning_text.delta","delta":".","item_id":"rs_GXAvsJKoZNhOWvPwwqOuP6viS1lc7vDN"}'}
    - {event: response.output_item.added, data: '{"type":"response.output_item.added","item":{"content":[],"id":"msg_qU2L7BAFD9A8AWGQsjFTjMWQ4BzQzWLk","role":"assistant","status":"in_progress","type":"message"}}'}
    - {event: response.content_part.added, data: '{"type":"response.content_part.added","item_id":"msg_qU2L7BAFD9A8AWGQsjFTjMWQ4BzQzWLk","part":{"type":"output_text","text":""}}'}
    - {event: response.output_text.delta, data: '{"type":"response.output_text.delta","item_id":"msg_qU2L7BAFD9A8AWGQsjFTjMWQ4BzQzWLk","delta":"One"}'}
    - {event: response.output_text.delta, data: '{"type":"response.output_text.delta","item_id":"msg_qU2L7BAFD9A8AWGQsjFTjMWQ4BzQzWLk","delta":" moment"}'}
    - {event: response.output_text.delta, data: '{"type":"response.output_text.delta","item_id":"msg_qU2L7BAFD9A8AWGQsjFTjMWQ4BzQzWLk","delta":"."}'}
    - {event: response.output_item.added, data: '{"type":"response.output_item.added","item":{"arguments":"","call_id":"fc_VSssAn3lwb4In8u5T4lS4ydFfmo8YQta","name":"weather","type":"function_call","status":"in_progress"}}'}
    - {event: response.function_call_arguments.delta, data: '{"type":"response.function_call_arguments.delta","delta":"{","item_id":"fc_VSssAn3lwb4In8u5T4lS4ydFfmo8YQta"}'}
    - {event: response.function_call_arguments.delta, data: '{"type":"response.function_call_arguments.delta","delta":"\"","item_id":"fc_VSssAn3lwb4In8u5T4lS4ydFfmo8YQta"}'}
    - {event: response.function_call_arguments.delta, data: '{"type":"response.function_call_arguments.delta","delta":"city","item_id":"fc_VSssAn3lwb4In8u5T4lS4ydFfmo8YQta"}'}
    - {event: response.function_call_arguments.delta, data: '{"type":"response.function_call_arguments.delta","delta":"\":","item_id":"fc_VSssAn3lwb4In8u5T4lS4ydFfmo8YQta"}'}
    - {event: response.function_call_arguments.delta, data: '{"type":"response.function_call_arguments.delta","delta":" \"","item_id":"fc_VSssAn3lwb4In8u5T4lS4ydFfmo8YQta"}'}
    - {event: response.function_call_arguments.delta, data: '{"type":"response.function_call_arguments.delta","delta":"Paris","item_id":"fc_VSssAn3lwb4In8u5T4lS4ydFfmo8YQta"}'}
    - {event: response.function_call_arguments.delta, data: '{"type":"response.function_call_arguments.delta","delta":"\"","item_id":"fc_VSssAn3lwb4In8u5T4lS4ydFfmo8YQta"}'}
    - {event: response.function_call_arguments.delta, data: '{"type":"response.function_call_arguments.delta","delta":"}","item_id":"fc_VSssAn3lwb4In8u5T4lS4ydFfmo8YQta"}'}
    # The reasoning is done only now, after the call has streamed.
    - {event: response.output_item.done, data: '{"type":"response.output_item.done","item":{"id":"rs_GXAvsJKoZNhOWvPwwqOuP6viS1lc7vDN","summary":[],"type":"reasoning","content":[{"text":"Look up.","type":"reasoning_text"}],"encrypted_content":""}}'}
    - {event: response.output_text.done, data: '{"type":"response.output_text.done","item_id":"msg_qU2L7BAFD9A8AWGQsjFTjMWQ4BzQzWLk","text":"One moment."}'}
    - {event: response.content_part.done, data: '{"type":"response.content_part.done","item_id":"msg_qU2L7BAFD9A8AWGQsjFTjMWQ4BzQzWLk","part":{"type":"output_text","annotations":[],"logprobs":[],"text":"One moment."}}'}
    - {event: response.output_item.done, data: '{"type":"response.output_item.done","item":{"type":"message","status":"completed","id":"msg_qU2L7BAFD9A8AWGQsjFTjMWQ4BzQzWLk","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"One moment."}],"role":"assistant"}}'}
    - {event: response.output_item.done, data: '{"type":"response.output_item.done","item":{"type":"function_call","status":"completed","arguments":"{\"city\": \"Paris\"}","call_id":"fc_VSssAn3lwb4In8u5T4lS4ydFfmo8YQta","name":"weather"}}'}
    - {event: response.completed, data: '{"type":"response.completed","response":{"id":"resp_8wAjrz59a8Ohs0euuYjdmbYud1AuLwE5","object":"response","created_at":1798774198,"status":"completed","model":"smollm2","output":[{"id":"rs_GXAvsJKoZNhOWvPwwqOuP6viS1lc7vDN","summary":[],"type":"reasoning","content":[{"text":"Look up.","type":"reasoning_text"}],"encrypted_content":""},{"type":"message","status":"completed","id":"msg_qU2L7BAFD9A8AWGQsjFTjMWQ4BzQzWLk","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"One moment."}],"role":"assistant"},{"type":"function_call","status":"completed","arguments":"{\"city\": \"Paris\"}","call_id":"fc_VSssAn3lwb4In8u5T4lS4ydFfmo8YQta","name":"weather"}],"usage":{"input_tokens":127,"output_tokens":42,"total_tokens":169,"input_tokens_details":{"cached_tokens":20}}}}'}
expect:
  text: One moment.
  reasoning: Look up.
  tool_calls:
    - {id: fc_VSssAn3lwb4In8u5T4lS4ydFfmo8YQta, name: weather, input: {city: Paris}}
  ending: tool_calls
  usage: {input_tokens: 127, output_tokens: 42, cached_tokens: 20}
tolerate:
  - name: rejects-stream
    why: The frames are outside the official types, so a client may refuse them aloud.
    ending: error
  - name: refuses-calls
    why: The official types require an output_index.
    tool_calls: []
    unfinished_calls:
      - {id: fc_VSssAn3lwb4In8u5T4lS4ydFfmo8YQta, name: weather}
