"""Writes the API reference into nbs/reference/, from the package's signatures and NumPy-style docstrings.

scripts/docs runs this before each render. nbs/00_api.ipynb tests it, and the docstrings that it reads.
"""

import inspect
import re
import sys
from annotationlib import Format, call_evaluate_function
from collections.abc import Iterator
from dataclasses import MISSING, dataclass, fields, is_dataclass
from functools import cached_property
from pathlib import Path
from pkgutil import resolve_name
from typing import Any, TypeAliasType, is_protocol, is_typeddict

from numpydoc.docscrape import NumpyDocString, Parameter

import tiertuner

# Each page's title and entries, by file stem. An entry is a name in `tiertuner.__all__`, or `module:name`.
PAGES = {
    "data": (
        "Graphs",
        "TextGraph demo_graph public_graph data.columns:Columns data.relations:Relation",
    ),
    "tiertuner": ("TierTuner", "TierTuner"),
    "tier": ("TIER", "TIER CCCLoss"),
    "hituner": ("HiTuner", "HiTuner"),
    "classifier": ("TextClassifier", "TextClassifier"),
    "links": (
        "LinkPredictor",
        "LinkPredictor links.trees:TreeConfig links.protocol:split_links links.protocol:HeldOutPairs",
    ),
    "results": (
        "Results, loading and errors",
        "Results load write_report show_report report.page:ReportFrame InputError DataWarning",
    ),
    "configs": (
        "Configs",
        "CrossValidationConfig ViewConfig ensemble.projection:ProjectionConfig ensemble.pagerank:PageRankConfig "
        "encoders.ngrams:NgramConfig encoders.metadata:MetadataConfig ensemble.similarity:SimilarityConfig "
        "EnsembleConfig ensemble.members:MemberConfig ensemble.ridge:RidgeConfig ensemble.ridge:SmoothedRidgeConfig "
        "ensemble.svm:SVMConfig ensemble.mlp:MLPConfig ensemble.neighbours:TypedNeighbourConfig "
        "ensemble.neighbours:DiffusionConfig ensemble.metadata:MetadataMemberConfig ensemble.members:ClassPriorConfig "
        "ensemble.topic:TopicConfig ensemble.topics:TopicSpaceConfig ensemble.names:ClassNameConfig",
    ),
    "topics": ("Topics", "Taxonomy taxonomy.tree:Topic build_taxonomy refine_taxonomy Refinement"),
    "chat": ("Chat models", "Chat LocalChat ServerChat llm.chat:ChatRequest ChatFailure"),
    "extension": (
        "Extension interfaces",
        "GraphEstimator Capability register_method Outputs data.query:Query data.query:Subgraph data.targets:Targets "
        "nn.task:Task encoders.documents:EncodedInputs encoders.documents:TextEncoder ensemble.members:Member",
    ),
    "aliases": (
        "Type aliases",
        "data.tables:Source data.query:Documents data.classes:ClassSource "
        "data.features:Features encoders.documents:EncodeFunction nn.backbones:Backbone "
        "core.arrays:FloatArray core.arrays:IntArray core.arrays:BoolArray core.arrays:LabelArray "
        "core.validation:PositiveInt core.validation:NonNegativeInt core.validation:NonNegativeFloat "
        "core.validation:Fraction core.validation:DropoutRate",
    ),
}
# The methods that a `GraphEstimator` subclass implements or calls. Only the base class's entry lists them.
EXTENSION_METHODS = {
    "prepare_inputs",
    "fit_state",
    "compute_outputs",
    "fit_fold_state",
    "aggregate_selections",
    "encode_query",
    "measure_stage",
}
MAX_SIGNATURE_WIDTH = 88
PROPERTY_TYPES = (property, cached_property)


def _is_own_object(value: object) -> bool:
    return value.__module__.partition(".")[0] in ("tiertuner", "__main__")  # the tests define classes in __main__


def _list_own_bases(owner: type) -> list[type]:
    return list(filter(_is_own_object, owner.__mro__))


def _split_names(item: Parameter) -> list[str]:
    return [name.strip().lstrip("*") for name in item.name.split(",")]


def _index_items(items: list[Parameter]) -> dict[str, Parameter]:
    """Index items by name. `a, b : default=1` gives both names one default, and `a, b : default=1, 2` one each."""
    indexed = {}
    for item in items:
        names = _split_names(item)
        defaults = (_get_documented_default(item) or "").split(", ")
        for index, name in enumerate(names):
            indexed[name] = (
                item._replace(type=f"default={defaults[index]}") if len(defaults) == len(names) > 1 else item
            )
    return indexed


def _parse_docstring(value: object) -> NumpyDocString:
    text = value.__doc__ or ""
    is_generated = is_dataclass(value) and text.startswith(f"{value.__name__}(")
    return NumpyDocString("" if is_generated else inspect.cleandoc(text))


def _get_documented_default(item: Parameter | None) -> str | None:
    return item.type.partition("default=")[2] or None if item else None


@dataclass
class Entry:
    """A class, function, method, property or type alias, with the class that it is listed under, if any."""

    name: str
    value: Any
    owner: type | None = None

    @property
    def qualified_name(self) -> str:
        return f"{self.owner.__name__}.{self.name}" if self.owner else self.name

    @cached_property
    def docstring(self) -> NumpyDocString:
        """The parsed docstring. An override takes each section that it lacks from the method that it overrides."""
        if self.owner is None:
            return _parse_docstring(self.value)
        merged = NumpyDocString("")
        for base in reversed(_list_own_bases(self.owner)):
            if self.name in vars(base):
                for section, content in _parse_docstring(getattr(base, self.name)).items():
                    if any(content):
                        merged[section] = content
        return merged

    @cached_property
    def signature(self) -> inspect.Signature | None:
        """The signature without `self`, with annotations as source text; None if users don't call the entry."""
        value = self.value
        if isinstance(value, (*PROPERTY_TYPES, TypeAliasType)) or is_protocol(value) or is_typeddict(value):
            return None
        if inspect.isclass(value) and not any("__init__" in vars(base) for base in _list_own_bases(value)):
            return None
        signature = inspect.signature(value, annotation_format=Format.STRING)
        if is_dataclass(value):  # an estimator's constructor has evaluated annotations; its class has their source
            bases = reversed(value.__mro__)
            sources = dict(
                item for base in bases for item in inspect.get_annotations(base, format=Format.STRING).items()
            )
            signature = signature.replace(
                parameters=[
                    parameter.replace(annotation=sources.get(name, parameter.annotation))
                    for name, parameter in signature.parameters.items()
                ]
            )
        factories = {field.name: field.default_factory for field in fields(value)} if is_dataclass(value) else {}
        parameters = [
            parameter if factories.get(name, MISSING) is MISSING else parameter.replace(default=factories[name]())
            for name, parameter in signature.parameters.items()
            if name != "self"
        ]
        documented_names = list(_index_items(self.docstring["Parameters"]))
        if {parameter.kind for parameter in parameters} == {inspect.Parameter.KEYWORD_ONLY}:
            parameters.sort(key=lambda parameter: [*documented_names, parameter.name].index(parameter.name))
        return signature.replace(parameters=parameters)

    def list_members(self) -> list[Entry]:
        """List a class's public methods and properties, with those that it inherits from this package."""
        if not inspect.isclass(self.value):
            return []
        names = dict.fromkeys(name for base in reversed(_list_own_bases(self.value)) for name in vars(base))
        is_method_class = tiertuner.GraphEstimator in self.value.__mro__[1:]
        members = []
        for name in names:
            if (name.startswith("_") and name != "__call__") or (is_method_class and name in EXTENSION_METHODS):
                continue
            value = getattr(self.value, name)
            is_field = name in getattr(self.value, "__dataclass_fields__", ())
            is_own_method = inspect.isroutine(value) and _is_own_object(value)  # not scikit-learn's set_fit_request
            if not is_field and (is_own_method or isinstance(value, PROPERTY_TYPES)):
                members.append(Entry(name, value, self.value))
        return members

    def collect_items(self, section: str) -> dict[str, Parameter]:
        """Index a section by name. A class inherits its bases' items, which replace its own "As for `Base`" items."""
        items = _index_items(self.docstring[section])
        for base in _list_own_bases(self.value)[1:] if inspect.isclass(self.value) else ():
            for name, item in _index_items(_parse_docstring(base)[section]).items():
                if name not in items or " ".join(items[name].desc).startswith(f"As for `{base.__name__}`"):
                    items[name] = item
        return items


def list_entries(stem: str) -> list[Entry]:
    """List the top-level entries of the page `stem`."""
    paths = PAGES[stem][1].split()
    values = [resolve_name(f"tiertuner.{path}" if ":" in path else f"tiertuner:{path}") for path in paths]
    return [Entry(value.__name__, value) for value in values]


def find_docstring_errors(entry: Entry) -> Iterator[str]:
    """Yield each difference between the docstrings and the signatures of `entry` and of its members."""
    for member in entry.list_members():
        yield from find_docstring_errors(member)
    if isinstance(entry.value, TypeAliasType):
        return
    if not any(entry.docstring["Summary"]):
        yield f"{entry.qualified_name} has no docstring"
        return
    if entry.signature is None:
        return
    parameters = entry.signature.parameters
    items = _index_items(entry.docstring["Parameters"])
    if missing_names := sorted(parameters.keys() - entry.collect_items("Parameters").keys()):
        yield f"{entry.qualified_name} doesn't document the parameters {missing_names}"
    if unknown_names := sorted(items.keys() - parameters.keys()):
        yield f"{entry.qualified_name} documents the unknown parameters {unknown_names}"
    sources = _list_own_bases(entry.value) if inspect.isclass(entry.value) else [entry.value]
    namespace = {name: value for source in sources for name, value in vars(sys.modules[source.__module__]).items()}
    for name, item in entry.collect_items("Parameters").items():
        if name in parameters and (documented := _get_documented_default(item)):
            actual = parameters[name].default
            try:
                is_equal = eval(documented, namespace) == actual
            except NameError, SyntaxError:
                is_equal = False
            if not is_equal:
                description = "it has no default" if actual is inspect.Parameter.empty else f"the default is {actual!r}"
                yield f"{entry.qualified_name} documents {name}={documented}, but {description}"


class _SourceText(str):
    def __repr__(self) -> str:
        return str(self)


def _escape_markdown(text: str) -> str:
    return re.sub(r"[][|_*]", r"\\\g<0>", text)


def _format_default(parameter: inspect.Parameter, item: Parameter | None) -> str:
    return _get_documented_default(item) or repr(parameter.default)  # `Config()`, not each of its fields


def _format_declaration(entry: Entry) -> str:
    value = entry.value
    if isinstance(value, TypeAliasType):
        return f"type {entry.name} = {call_evaluate_function(value.evaluate_value, Format.STRING)}"
    if isinstance(value, PROPERTY_TYPES):
        getter = value.fget if isinstance(value, property) else value.func
        return f"{entry.name}: {inspect.signature(getter, annotation_format=Format.STRING).return_annotation}"
    if entry.signature is None:
        bases = ", ".join(base.__name__ for base in getattr(value, "__orig_bases__", value.__bases__))
        attributes = inspect.get_annotations(value, format=Format.STRING).items()
        return "\n    ".join([f"class {entry.name}({bases})", *(f"{name}: {text}" for name, text in attributes)])
    items = entry.collect_items("Parameters")
    parameters = [
        parameter
        if parameter.default is parameter.empty
        else parameter.replace(default=_SourceText(_format_default(parameter, items.get(name))))
        for name, parameter in entry.signature.parameters.items()
    ]
    signature = entry.signature.replace(parameters=parameters)
    if inspect.isclass(value):
        signature = signature.replace(return_annotation=signature.empty)
    name = entry.qualified_name if inspect.ismethod(value) else entry.name
    return name + signature.format(max_width=MAX_SIGNATURE_WIDTH - len(name), quote_annotation_strings=False)


def _format_definitions(title: str, definitions: list[tuple[str, list[str]]]) -> list[str]:
    blocks = [f"{term}\n:   " + "\n    ".join(lines) if lines else term for term, lines in definitions]
    return [f"[{title}]{{.reference-section}}", *blocks] if blocks else []


def _format_entry(entry: Entry) -> list[str]:
    heading = "###" if entry.owner else "##"
    blocks = [f"{heading} `{entry.name}` {{#{entry.qualified_name}}}", f"```python\n{_format_declaration(entry)}\n```"]
    if isinstance(entry.value, TypeAliasType):
        return blocks
    docstring = entry.docstring
    blocks += ["\n".join(docstring[section]) for section in ("Summary", "Extended Summary", "Notes")]
    if entry.owner is None:
        module = "tiertuner" if entry.name in tiertuner.__all__ else entry.value.__module__
        blocks.append(f"Import: `from {module} import {entry.name}`")
    if members := entry.list_members():
        blocks.append(
            "Members: "
            + ", ".join(f"[{_escape_markdown(member.name)}](#{member.qualified_name})" for member in members)
        )
    items = entry.collect_items("Parameters")
    definitions = []
    for name, parameter in entry.signature.parameters.items() if entry.signature else ():
        item = items.get(name)
        default = "" if parameter.default is parameter.empty else f", default `{_format_default(parameter, item)}`"
        definitions.append((f"**{name}** : `{parameter.annotation}`{default}", item.desc if item else []))
    blocks += _format_definitions("Parameters", definitions)
    for section in ("Attributes", "Returns", "Yields", "Raises", "Warns"):
        section_items = entry.collect_items(section).values() if section == "Attributes" else docstring[section]
        terms = {
            " : ".join(filter(None, [item.name and f"**{item.name}**", item.type and f"`{item.type}`"])): item.desc
            for item in section_items
        }
        blocks += _format_definitions(section, list(terms.items()))
    if docstring["Examples"]:
        blocks.append("\n".join(["```python", *docstring["Examples"], "```"]))
    return blocks


def _link_names(block: str, urls: dict[str, str]) -> str:
    """Link the names in `urls` where they are inline code, or part of the annotation in a definition's term."""

    def link_code(match: re.Match[str]) -> str:
        is_annotation = block[: match.start()].endswith("** : ")
        parts = re.split(r"\b([A-Z]\w+)", match[1]) if is_annotation else [match[1]]
        if urls.keys().isdisjoint(parts):
            return match[0]
        spans = [f"[`{part}`]({urls[part]})" if part in urls else _escape_markdown(part) for part in parts]
        return "".join(spans)

    return block if block.startswith(("#", "```")) else re.sub(r"`([^`]+)`", link_code, block)


def write_reference(output_directory: Path) -> None:
    """Write one Quarto page for each of `PAGES`, and contents.inc, the table that nbs/00_api.ipynb includes."""
    entries = {stem: list_entries(stem) for stem in PAGES}
    urls = {entry.name: f"{stem}.qmd#{entry.name}" for stem in PAGES for entry in entries[stem]}
    if missing_names := sorted(set(tiertuner.__all__) - urls.keys()):
        sys.exit(f"PAGES in scripts/reference.py lacks {missing_names}, which are in tiertuner.__all__.")
    output_directory.mkdir(exist_ok=True)
    rows = ["| Page | Entries |", "|---|-------|"]
    for order, (stem, (title, _)) in enumerate(PAGES.items()):
        blocks = [f'---\ntitle: "{title}"\norder: {order}\nbody-classes: reference\n---']
        for entry in entries[stem]:
            members = entry.list_members()
            entry_urls = {member.name: f"#{member.qualified_name}" for member in members if member.signature} | urls
            blocks += [_link_names(block, entry_urls) for item in [entry, *members] for block in _format_entry(item)]
        (output_directory / f"{stem}.qmd").write_text("\n\n".join(filter(None, blocks)) + "\n", encoding="utf-8")
        links = ", ".join(f"[`{entry.name}`](reference/{urls[entry.name]})" for entry in entries[stem])
        rows.append(f"| [{title}](reference/{stem}.qmd) | {links} |")
    (output_directory / "contents.inc").write_text("\n".join(rows) + "\n", encoding="utf-8")


if __name__ == "__main__":
    write_reference(Path(__file__).parents[1] / "nbs" / "reference")
