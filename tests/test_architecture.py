"""Import rules, checked on every module and every import statement, lazy ones included."""

import ast
from graphlib import TopologicalSorter
from importlib.util import resolve_name

import pytest

from tests.helpers import ROOT

# Each layer may import only itself and earlier layers. `__init__` is the package root.
LAYERS = [
    "errors",
    "utils",
    "imaging",
    "inference",
    "counting",
    "segmentation",
    "slides",
    "datasets",
    "review",
    "metrics",
    "exporters",
    "calibration",
    "models",
    "loading",
    "batch",
    "studies",
    "training",
    "encoder_robustness",
    "evaluation",
    "notebook",
    "api",
    "__init__",
    "ui",
    "cli",
    "__main__",
]
TORCH_LIBRARIES = "torch torchvision ultralytics timm peft nncf monai transformers safetensors"
LAYERS_BY_LIBRARY = {
    "streamlit": {"ui"},
    "typer": {"cli"},
    "openvino": {"inference", "training"},
    **{library: {"models", "training"} for library in TORCH_LIBRARIES.split()},
}
# It imports torch lazily, and only to read `.pt` files.
EXEMPT_IMPORTS = {("mitoguard.encoder_robustness.bags", "torch")}
PATHS = {
    ".".join(path.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__"): path
    for path in sorted((ROOT / "mitoguard").rglob("*.py"))
}


def get_layer(module):
    return PATHS[module].relative_to(ROOT / "mitoguard").parts[0].removesuffix(".py")


def find_imports(module):
    package = module if PATHS[module].stem == "__init__" else module.rpartition(".")[0]
    for node in ast.walk(ast.parse(PATHS[module].read_text("utf-8"))):
        match node:
            case ast.Import():
                yield from (alias.name for alias in node.names)
            case ast.ImportFrom():
                parent = resolve_name("." * node.level + (node.module or ""), package)
                names = (f"{parent}.{alias.name}" for alias in node.names)
                yield from (name if name in PATHS else parent for name in names)
            case ast.Call(func=ast.Name("import_module"), args=[ast.Constant(name)]):
                yield name


IMPORTS = {module: set(find_imports(module)) for module in PATHS}


def test_every_module_belongs_to_a_layer():
    assert set(map(get_layer, PATHS)) == set(LAYERS)


@pytest.mark.parametrize("layer", LAYERS)
def test_a_layer_imports_only_earlier_layers(layer):
    allowed_layers = set(LAYERS[: LAYERS.index(layer) + 1])
    if layer == "ui":  # The app runs on the base install.
        allowed_layers -= {"models", "training"}
    violations = [
        (module, imported)
        for module in PATHS
        if get_layer(module) == layer
        for imported in IMPORTS[module]
        if imported.partition(".")[0] == "mitoguard" and get_layer(imported) not in allowed_layers
    ]
    assert violations == []


def test_heavy_libraries_are_confined_to_their_layers():
    violations = {
        (module, library)
        for module in PATHS
        for library in (imported.partition(".")[0] for imported in IMPORTS[module])
        if get_layer(module) not in LAYERS_BY_LIBRARY.get(library, LAYERS)
    }
    assert violations == EXEMPT_IMPORTS


def test_the_import_graph_has_no_cycle():
    assert set(TopologicalSorter(IMPORTS).static_order()) >= set(PATHS)


def test_the_test_directories_mirror_the_package():
    test_directories = {path.parent.name for path in (ROOT / "tests").glob("*/test_*.py")}
    assert set() < test_directories <= set(LAYERS)
