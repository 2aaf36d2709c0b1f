attrs:
  container: A namespace for `shared_name`.
  timeout_ms: How long to wait, in milliseconds; -1 sets no limit.
  component_types: The dtype of each tensor in an element.
  dtypes: The dtypes of an element; this op does not use them.
