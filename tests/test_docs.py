import re
import shlex
import shutil

import pytest
import typer

from mitoguard.cli import cli
from mitoguard.utils.paths import DEMO_DIRECTORY
from tests.helpers import ROOT, run_mitoguard

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def find_code_blocks(path):
    return re.findall(r"```(python|sh)\n(.*?)```", path.read_text("utf-8"), re.DOTALL)


@pytest.mark.parametrize(
    "path", [page for page in PAGES if "demo_regions/" in str(find_code_blocks(page))], ids=str
)
def test_the_examples_on_the_bundled_samples_run(path, tmp_path, monkeypatch):
    shutil.copytree(DEMO_DIRECTORY, tmp_path / "demo_regions")
    monkeypatch.chdir(tmp_path)
    for language, code in find_code_blocks(path):
        if language == "python":
            exec(code, {})
        elif "demo_regions/" in code:
            for line in code.splitlines():
                run = run_mitoguard(*shlex.split(line, comments=True)[1:])
                assert run.returncode == 0, f"{line}\n{run.stderr}"


@pytest.mark.parametrize("path", PAGES, ids=lambda path: path.name)
def test_every_command_option_and_link_exists(path):
    text = path.read_text("utf-8").replace("\\\n", " ")
    for command_line in re.findall(r"(?:^|`|bin/)mitoguard ([a-z][^`\n#]*)", text, re.MULTILINE):
        command, names = typer.main.get_command(cli), command_line.split()
        while hasattr(command, "commands") and names:
            command = command.commands[names.pop(0)]
        option_names = {
            name for param in command.params for name in (*param.opts, *param.secondary_opts)
        }
        assert set(re.findall(r"--[a-z-]+", command_line)) <= option_names, command_line
    for target, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", text):
        linked_path = path.parent / target if target else path
        assert linked_path.exists(), target
        if anchor:
            headings = re.findall(r"^#+ (.*)", linked_path.read_text("utf-8"), re.MULTILINE)
            assert anchor in [
                re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings
            ]
