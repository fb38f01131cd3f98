"""Saves one synthetic table in many ways, with the tools that researchers use.

Run it in this folder. The files are from NumPy 2.5, pandas 3.0, PyTorch 2.14 and R 4.2, with tabulate, PyArrow, openpyxl,
safetensors and ml_dtypes; the tests need only the files. acc is 0.5 + 0.125 * layer + 0.25 for the tuned model + (seed - 1) / 32, so over
the three seeds its mean is acc at seed 1, and its sample deviation is 1 / 32.
"""
import pickle
import subprocess

import ml_dtypes
import numpy as np
import pandas as pd
import pyarrow as pa
import safetensors.numpy
import torch

long = pd.DataFrame([(model, layer, seed, 0.5 + 0.125 * layer + 0.25 * (model == "tuned") + (seed - 1) / 32)
                     for model in ["base", "tuned"] for layer in range(4) for seed in range(3)], columns=["model", "layer", "seed", "acc"])
cube = long.acc.to_numpy().reshape(2, 4, 3)
base = cube[0, :, 1]
summary = long.groupby(["model", "layer"]).acc.agg(["mean", "std"])


def write(name, text):
    with open(name, "w", encoding="utf-8") as file:
        file.write(text + "\n")


# Every row of the table.
long.pivot(index="seed", columns=["model", "layer"], values="acc").to_csv("rows-pivot.csv")
long.pivot(index=["model", "seed"], columns="layer", values=["acc"]).to_csv("rows-pivot-two-indexes.csv")
long.pivot(index="seed", columns=["model", "layer"], values="acc").rename_axis(None).to_csv("rows-pivot-bare-index.csv")
long.pivot(index="layer", columns=["model", "seed"], values=["acc"]).to_csv("rows-pivot-three-levels.csv")
write("rows-to-string.txt", long.to_string())
write("rows-to-string-no-index.txt", long.to_string(index=False))
write("rows-markdown.md", f"# Results\n\nAccuracy | by layer, on \"test\":\n\n{long.to_markdown()}\n\nThat is all.")
for style in ["simple", "psql", "grid", "orgtbl"]:
    write(f"rows-tabulate-{style}.txt", long.to_markdown(index=False, tablefmt=style))
subprocess.run(["Rscript", "-e", 'd <- read.csv(file("stdin")); write.table(d, "rows-r.txt"); write.table(d, "rows-r.tsv", sep="\\t");'
                'write.table(d, "rows-r-commas.csv", sep=";", dec=","); capture.output(print(d), file="rows-r-printed.txt")'],
               input=long.to_csv(index=False), text=True, check=True)
np.savez("rows.npz", **{name: long[name].to_numpy(str if name == "model" else None) for name in long})

# Means and deviations.
summary.unstack().to_csv("summary-unstacked.csv")
long.groupby(["layer", "model"])[["acc"]].agg(["mean", "std"]).unstack().to_csv("summary-three-levels.csv")
for orient in ["columns", "index", "split"]:
    summary.to_json(f"summary-{orient}.json", orient=orient)
long.groupby(["model", "layer"])[["acc"]].agg(["mean", "std"]).to_json("summary-tuples-twice.json")
cells = summary.apply(lambda row: f"{row['mean']} ± {row['std']}", axis=1).rename("acc")
cells.to_csv("summary-plus-minus.csv")
write("summary-plus-minus.md", cells.unstack().to_markdown())

# The base model's means.
np.savetxt("line-savetxt.txt", np.c_[range(4), base], header="layer acc")
np.savetxt("line-savetxt-padded.txt", np.c_[range(4), base], header="made by a script\nlayer, acc", fmt="%8.3f", footer="the end")
write("line-named-index.txt", summary.loc["base"][["mean"]].to_string())
for code in ["<f2", "<f4", ">f4", "<f8", ">f8"]:
    np.save(f"line-{'little' if code[0] == '<' else 'big'}-{code[1:]}.npy", base.astype(code))
with open("line-version-3.npy", "wb") as file:
    np.lib.format.write_array(file, base, version=(3, 0))

# Arrays.
np.save("cube.npy", cube)
np.save("cube-fortran.npy", np.asfortranarray(cube))
np.savetxt("matrix.txt", cube[0])
np.savez_compressed("whole.npz", **{code[1:]: np.array([-1, 0, 100]).astype(code) for code in ["|i1", ">i2", "<i4", ">i8", "|u1", "<u2", ">u4", "|b1"]})
np.savez_compressed("mixed.npz", layers=[0, 8, 16, 24], acc=cube[0], acc_std=cube[0] / 10, loss=[4.0, 3, 2, 1], history=np.arange(7.0) / 2, lr=0.1,
                    config=np.array({"a": 1}))
np.save("objects.npy", np.array([{"a": 1}]))
np.save("complex.npy", np.array([1j]))

# What is refused by name.
long.to_parquet("other.parquet")
long.to_feather("other.feather")
long.to_excel("other.xlsx", index=False)
torch.save(torch.tensor(base), "other.pt")
torch.save(torch.tensor(base), "other-legacy.pt", _use_new_zipfile_serialization=False)
with pa.ipc.new_stream("other.arrow", pa.schema([("acc", "f8")])) as stream:
    stream.write_table(pa.table({"acc": base}))
safetensors.numpy.save_file({"acc": base.copy()}, "other.safetensors")
np.save("bfloat16.npy", base.astype(ml_dtypes.bfloat16))
with open("other.pkl", "wb") as file:
    pickle.dump(base.tolist(), file)
