"""All file, Hub and driver input: checkpoints as tables of tensors, and JSON and YAML documents."""
