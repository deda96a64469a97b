"""The words of Ollama, and what each place in a chunk holds."""

from llm_conformance.protocols.vocabulary import Role, Vocabulary

WORDS = "debug eval host images info load remote rendered signin template thinking unload value"
PLACES = {
    Role.DATA: "function.arguments.*",
    Role.ARGUMENTS: "function.arguments",
    Role.TOOL_NAME: "function.name message.tool_name",
    Role.MODEL: ".model .remote_model",
    Role.FINISH: "done_reason",
    Role.COUNT: "*_duration",
    Role.OPAQUE: "images",
}

VOCABULARY = Vocabulary(words=WORDS, places=PLACES, marks=("index",))
