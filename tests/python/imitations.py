"""Stand-ins for torch, JAX, pyarrow and datasets, which refuse what the real ones refuse. Each list has the real one too, if it is installed."""
import dataclasses
import importlib
import importlib.util
from types import SimpleNamespace


def installed(name):
    return [importlib.import_module(name)] if importlib.util.find_spec(name) else []


@dataclasses.dataclass(frozen=True, eq=False)
class Tensor:
    """It starts on a GPU."""
    values: object
    dtype: str
    requires_grad: bool = False
    device: str = "cuda"

    def detach(self):
        return dataclasses.replace(self, requires_grad=False)

    def cpu(self):
        return dataclasses.replace(self, device="cpu")

    def float(self):
        assert self.dtype != "float64", "precision is lost"
        return dataclasses.replace(self, dtype="float32")

    def to_dense(self):
        return self

    def is_floating_point(self):
        return "float" in self.dtype

    def element_size(self):
        return 1 if self.dtype == "bool" else int(self.dtype[-2:]) // 8

    def tolist(self):
        return self.values

    def numpy(self):
        if self.requires_grad or self.device != "cpu" or self.dtype == "bfloat16":
            raise TypeError("this tensor has no NumPy array")
        return importlib.import_module("numpy").array(self.values, self.dtype)


class JaxArray:
    def __init__(self, values, dtype):
        self.values, self.ndim = values, int(isinstance(values, list))

    def __iter__(self):
        return iter(self.values)

    def __str__(self):
        return str(self.values)

    def tolist(self):
        return self.values


class Column:
    type = "any"

    def __init__(self, values):
        self.values = values

    def to_pylist(self):
        return self.values


class Table:
    def __init__(self, columns):
        self.schema, self.columns = SimpleNamespace(names=list(columns)), [Column(values) for values in columns.values()]

    def __getitem__(self, name):
        return self.columns[self.schema.names.index(name)]

    def __array__(self):
        raise AssertionError("the names are lost")

    def to_pydict(self):
        return {name: self[name].values for name in self.schema.names}


class Dataset:
    def __init__(self, columns, kind=None):
        self.data, self.kind, self.column_names = columns, kind, list(columns)

    def with_format(self, kind):
        return Dataset(self.data, kind)

    def select(self, rows):
        return Dataset({name: [values[row] for row in rows] for name, values in self.data.items()}, self.kind)

    def to_iterable_dataset(self):
        return type("IterableDataset", (), {"with_format": Dataset.with_format})()

    def __len__(self):
        return len(self.data[self.column_names[0]])

    def __getitem__(self, rows):
        columns = {name: values[rows] for name, values in self.data.items()}
        return Table(columns) if self.kind == "arrow" else columns


class DatasetDict(dict):
    def with_format(self, kind):
        return DatasetDict({name: split.with_format(kind) for name, split in self.items()})


def tensor_makers():
    """Each takes the values and a type's name. Floats have a gradient, and are on a GPU if there is one."""
    def real(torch):
        device = "cuda" if torch.cuda.is_available() else "cpu"
        return lambda values, dtype: torch.tensor(values, dtype=getattr(torch, dtype), device=device, requires_grad="float" in dtype)
    return [lambda values, dtype: Tensor(values, dtype, "float" in dtype), *map(real, installed("torch"))]


def jax_makers():
    return [JaxArray, *(jax.numpy.array for jax in installed("jax"))]


def table_makers():
    return [Table, *(make for pyarrow in installed("pyarrow") for make in (pyarrow.table, pyarrow.RecordBatch.from_pydict))]


def dataset_makers():
    return [(Dataset, DatasetDict), *((datasets.Dataset.from_dict, datasets.DatasetDict) for datasets in installed("datasets"))]
