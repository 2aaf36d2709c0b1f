inputs:
  indices: The position of each entry of the sparse tensor, as `[entries, rank]`.
  values: The value of each entry.
  shape: The dense shape of the sparse tensor.
attrs:
  N: The number of sparse inputs. Left at its default, it is taken from the lists.
