"""The words of Converse, and what each place in an event holds."""

from llm_conformance.protocols.vocabulary import Role, Vocabulary

WORDS = """
    action additional amazon anonymized assessment assessments automated block blocked bucket char chunk citations
    claims confidence config contextual coverage detected document domain entities exception fields filtered filters
    findings flex format gif grounding guarded guardrail high images information interpreter intervened invocation
    invoked jpeg latency location low malformed managed match medium metrics nova optimized original owner p performance
    pii png ready redacted regex regexes reserved router s3 score sensitive sequence signature strength threshold
    throttling tooluse topic topics trace ttl turn units uri validation webp word words
"""
PLACES = {
    Role.DATA: "toolUse.input.* json.* additionalModelResponseFields.*",
    Role.ARGUMENTS: "delta.toolUse.input",
    Role.TOOL_NAME: "toolUse.name",
    Role.MODEL: "invokedModelId",
    Role.FINISH: "stopReason",
    Role.WORD: "format latency ttl action originalStatusCode",
    Role.COUNT: "*Index *Tokens *TokenCount latencyMs start end",
    Role.OPAQUE: "toolUseId redactedContent bytes",
}

VOCABULARY = Vocabulary(words=WORDS, places=PLACES, marks=("contentBlockIndex",))
