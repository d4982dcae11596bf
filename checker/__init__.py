"""Will this speculative-decoding checkpoint work with this target, engine release and GPU?"""

__version__ = "0.1.0"
