"""How a model is served: launch commands and options, read and written."""
