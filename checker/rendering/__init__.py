"""Reports as terminal text, Markdown, HTML, JSON and XML."""
