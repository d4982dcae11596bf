"""The YAML rules as typed values: their schema, loading and lint."""
