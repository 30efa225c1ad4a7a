"""What each node of a meaning is made of, and how it becomes part of a plan. Every file here declares its own."""

from importlib import import_module
from pkgutil import iter_modules

for _module in iter_modules(__path__):
    import_module(f"{__name__}.{_module.name}")
