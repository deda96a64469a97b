OWN = ("--adapter-corpus=own", "--adapter-case=*/own-*")
HELLO, OVERLOADED = "openai-chat/own-hello", "openai-chat/own-overloaded"


def samples(*names):
    return [f"--adapter=samples:{name}" for name in names]
