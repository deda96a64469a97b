from commands.streams import HELLO


def test_a_users_test_gets_a_cases_base_url(cli, pytester, run_pytest):
    cli("import", "-", f"--out={pytester.path}/cases/own.yaml", "--keep-words", stdin=HELLO)
    pytester.chdir()
    pytester.makeini("[pytest]\nadapter_corpus = cases")
    pytester.makepyfile(
        """
        import sys
        from pathlib import Path
        from urllib.request import ProxyHandler, build_opener

        def post(base_url):
            with build_opener(ProxyHandler({})).open(base_url + "/chat/completions", b"{}") as response:
                return response.read()

        def test_nothing_heavy_before_it_is_used():
            assert not {"yaml", "msgspec", "h11", "click", "hypothesis"} & sys.modules.keys()

        def test_shipped_and_own(llm_replay):
            assert b"Paris" in post(llm_replay("openai-chat/nvidia-late-tool"))
            assert b"dich" in post(llm_replay("openai-chat/own"))
            assert b"dich" in post(llm_replay(Path("cases/own.yaml")))

        def test_unknown(llm_replay):
            llm_replay("openai-chat/ownn")
        """
    )

    output = run_pytest(report=False, fresh=True).output

    assert "1 failed, 2 passed" in output
    assert "Did you mean openai-chat/own?" in output
