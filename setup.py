"""Compiles the bundled rulebooks into the wheel, so that the first ruling is as quick as any other."""

import os
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path

from setuptools import setup
from setuptools.command.build_py import build_py

REHEARSAL = """
import referee
from referee.rulings.book import playable_ids

for option in referee.load_rulebook().catalog.options:
    referee.load_rulebook(options=[option])
for name in playable_ids():
    referee.score("子ツモ 満貫", rules=name)
referee.ask("誤ポンしたらどうなる？")
"""


class Build(build_py):
    def run(self):
        super().run()
        if self.editable_mode:
            return
        built = Path(self.build_lib).resolve()
        shutil.rmtree(compiled := built / "referee" / "compiled", ignore_errors=True)
        environment = os.environ | {"REFEREE_CACHE": str(compiled), "PYTHONSAFEPATH": ""}
        if subprocess.run([sys.executable, "-B", "-c", REHEARSAL], cwd=built, env=environment).returncode:
            self.warn("the rulebooks could not be compiled now, and will be when they are first used")


project = tomllib.loads(Path("pyproject.toml").read_text("utf-8"))["project"]
setup(cmdclass={"build_py": Build}, setup_requires=project["dependencies"])
