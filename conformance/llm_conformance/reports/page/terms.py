"""What the page's terms mean, for a reader who has not seen the docs. The docs have the exact rules."""

INVARIANTS = {
    "tool-input-whole": "Each tool call that is run or handed over was finished in the stream, with its exact input.",
    "tool-runs-once": "No tool call is run or handed over twice.",
    "cancel-stops": "After a cancel, no tool starts and no request is sent.",
    "history-paired": "In a later request, each tool call has one result, and each result has its call.",
    "history-valid": "A later request holds nothing that the provider refuses.",
    "history-true": "A call that ran is in the later request, with the input that it ran with.",
    "state-returned": "Signatures, reasoning and other state that the provider wants back are sent back unchanged.",
    "tool-not-lost": "If the turn ends normally, the application has heard of every tool call in it.",
    "text-kept": "The text is exactly that of the stream, or the start of it if the turn fails.",
    "reasoning-kept": "The reasoning is that of the stream, or the start of it if the turn fails.",
    "usage-kept": "The token counts are those of the stream.",
    "honest-ending": "The library gives the stream's true ending: a cut or failed turn does not pass for a whole one.",
    "no-crash": "The library does not trip over itself, as with a KeyError.",
    "survives": "A good stream does not end in an error.",
    "one-ending": "The turn ends exactly once, and no text follows its end.",
    "terminates": "The library ends within the time limit.",
    "split-invariant": "The outcome does not depend on how the network splits the bytes.",
    "well-formed": "A gateway's output is a stream that the owner of its protocol could have sent.",
    "history-usable": "The conversation can go on from the history that the library gave back.",
    "streams-live": "Text is shown as it arrives, the last event ends the turn, and a cancel hangs up.",
    "ending-explained": "An error or a cut stream is reported as a failure, with the provider's message.",
    "tool-order": "Tool calls are shown in the order of the stream.",
    "tool-lifecycle": "Each tool call that is announced is announced once, and then handed over or aborted.",
}

HARMS = {
    "Wrong tool calls": "A tool runs, or is handed over ready to run, with wrong input, twice, or after a cancel.",
    "Breaks the conversation": "The next request is one that the provider refuses, or that misleads the model.",
    "Loses content": "Text, reasoning, a tool call, the token counts or a whole good turn is lost or garbled.",
    "Hides errors": "A turn that failed or was cut short passes for a whole one.",
    "Has no clean end": "The library crashes, hangs, ends twice or never, or depends on how the bytes are split.",
}

MODES = {
    "loop": "The library runs the tools and sends their results, and that request is judged.",
    "follow-up": "The user sends another message on the library's history, and that request is judged.",
    "live": "The stream pauses or is retried, to see what the library shows meanwhile.",
    "cancel": "The application cancels at the first text.",
    "non-streamed": "The reply comes whole, without streaming.",
    "fuzz": "Each row stands for many generated streams.",
}

GENERAL = {
    "cause": "A group of failures that one fix would mend.",
    "case": "One stream as a provider may send it, replayed to each library.",
    "invariant": "A rule that every library is held to, on every stream.",
    "must": "A rule whose breach fails the test.",
    "should": "A rule whose breach still passes: it is advice, or the library does not promise to read that stream.",
    "harm": "What a broken must costs an application. Only streams that somebody is known to send are counted.",
    "inherited": "The error is raised inside another package that the library uses, so report it there.",
    "no known sender": "Nobody is known to send this, but a client's maintainers fixed it. It counts toward no harm.",
    "new": "It fails a test that the baseline, the file of known failures, does not expect to fail that way.",
    "changed": "Two runs of one library, such as two versions, behave differently on this case.",
}
