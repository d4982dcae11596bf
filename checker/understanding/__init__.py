"""What was trained: a checkpoint read as a draft and a target."""
