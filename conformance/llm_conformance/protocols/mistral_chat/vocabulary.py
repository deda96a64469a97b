"""The few words that Mistral adds to those of Chat Completions."""

from llm_conformance.protocols.openai_chat.vocabulary import PLACES, WORDS
from llm_conformance.protocols.vocabulary import Vocabulary

VOCABULARY = Vocabulary(words=f"{WORDS} document ids p", places=PLACES, marks=("index",))
