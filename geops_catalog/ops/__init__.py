"""The built-in ops, by family and topic. Each topic's YAML file describes its ops."""
