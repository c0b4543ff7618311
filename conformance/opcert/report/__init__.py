"""Shows a run to people: in the terminal, and as the HTML matrix."""
