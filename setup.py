"""Builds the package from the metadata in settings.ini."""

from configparser import ConfigParser
from pathlib import Path

from setuptools import find_packages, setup

parser = ConfigParser()
parser.read("settings.ini", encoding="utf-8")
settings = parser["DEFAULT"]


def read_lines(key: str) -> list[str]:
    """Return the non-empty lines of the setting `key`."""
    return list(filter(None, settings[key].splitlines()))


setup(
    name=settings["lib_name"],
    version=settings["version"],
    description=settings["description"],
    long_description=Path("README.md").read_text(encoding="utf-8"),
    long_description_content_type="text/markdown",
    author=settings["author"],
    keywords=settings["keywords"].split(),
    license="Apache-2.0",
    python_requires=f">={settings['min_python']}",
    packages=find_packages(include=["tiertuner*"]),
    package_data={"tiertuner": ["py.typed"], "tiertuner.report": ["assets/*"]},
    install_requires=read_lines("requirements"),
    extras_require={
        key.removesuffix("_requirements"): read_lines(key) for key in settings if key.endswith("_requirements")
    },
    entry_points={"console_scripts": settings["console_scripts"].split()},
)
