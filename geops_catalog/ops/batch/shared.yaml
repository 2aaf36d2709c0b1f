attrs:
  container: A namespace for `shared_name`.
