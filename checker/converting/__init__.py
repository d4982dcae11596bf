"""Writing out the plan that a check proved."""
