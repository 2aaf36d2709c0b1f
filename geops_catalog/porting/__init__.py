"""Other frameworks' names, whole models, logs and profiles."""
