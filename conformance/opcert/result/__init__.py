"""A run's folder, and the expectations that excuse its known failures."""
