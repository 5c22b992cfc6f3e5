"""Prints a manual page: a template, filled in from the program's own --help so that the two never differ.

Usage: write_manual.py PROGRAM TEMPLATE
"""
import re
import subprocess
import sys
from pathlib import Path

ROW = re.compile(r"  (\S.*?) {2,}(\S.*)")


def ask(program: str, *arguments: str) -> str:
    return subprocess.run([program, *arguments], check=True, stdout=subprocess.PIPE, encoding="utf-8").stdout


def escape(text: str) -> str:
    return "\\&" + text.replace("\\", "\\e").replace("-", "\\-").replace('"', "\\(dq")


def table(help_text: str) -> list[tuple[str, str]]:
    """The indented rows of two columns: flags or commands, and what they do."""
    return [(row[1], row[2]) for row in map(ROW.fullmatch, help_text.splitlines()) if row]


def usage(help_text: str) -> str:
    return escape(help_text.splitlines()[0].removeprefix("Usage: "))


def flags(help_text: str) -> list[str]:
    return [f'.TP\n.B "{escape(flag)}"\n{escape(meaning)}'
            for flag, meaning in table(help_text) if flag.startswith("--")]


def commands(program: str, help_text: str) -> list[str]:
    lines = []
    for command, summary in table(help_text):
        command_help = ask(program, *[word for word in command.split() if word.isalpha() and word.islower()],
                           "--help")
        lines += [f'.SS "{usage(command_help)}"', escape(summary) + ".", *flags(command_help)]
    return lines


def main(program: str, template: str) -> None:
    help_text = ask(program, "--help")
    page = Path(template).read_text(encoding="utf-8")
    page = page.replace("@VERSION@", ask(program, "--version").split()[-1])
    page = page.replace("@USAGE@", usage(help_text)).replace("@FLAGS@", "\n".join(flags(help_text)))
    if "@COMMANDS@" in page:
        page = page.replace("@COMMANDS@", "\n".join(commands(program, help_text)))
    sys.stdout.write(page)


if __name__ == "__main__":
    main(*sys.argv[1:])
