"""The words of Chat Completions and of the servers that imitate it, and what each place in a chunk holds."""

from llm_conformance.protocols.vocabulary import Role, Vocabulary

WORDS = """
    accepted annotations anthropic azure base blocked candidates categories chat chatcmpl check choices chunk citations
    claude cmpl completion demand detected developer encrypted eos executed expires extra feedback filtered fingerprint
    flagged format functions gemini gen google groq grounding harm hate high info jailbreak low material medium
    moderation n obfuscation offset offsets on opaque openai predicted prediction protected queue ratings raw rejected
    resp responses safe safety scale seed self severity sexual signature summary thinking thought thoughts timings tools
    toolu tooluse traffic types v1 video violence x xai
"""
PLACES = {
    Role.DATA: "arguments.*",
    Role.ARGUMENTS: "arguments",
    Role.TOOL_NAME: "tool_calls.function.name function_call.name tool_calls.custom.name",
    Role.MODEL: ".model",
    Role.FINISH: ".choices.finish_reason .choices.native_finish_reason",
    Role.WORD: "format severity *_types.*",
    Role.COUNT: "*_offset",
    Role.OPAQUE: "reasoning_opaque",
}

VOCABULARY = Vocabulary(words=WORDS, places=PLACES, marks=("index",))
