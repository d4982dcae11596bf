"""What a release would build, how that differs from what was trained, and the verdict."""
