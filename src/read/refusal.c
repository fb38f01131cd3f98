/* Formats that are not read, each refused by its name and with a way out. */
#include "read/refusal.h"

#include "base/wording.h"
#include "read/reader.h"

/* Python whose `steps` read `file`. */
#define PYTHON(modules, steps)                                                                     \
    "python3 -c 'import io, sys, " modules "; file = io.BytesIO(sys.stdin.buffer.read()); " steps  \
    "'"

/* These print the `data` that the steps leave. pandas' own writers will not do: to_csv elides a
 * long list in a cell, and to_json rounds to ten decimals. */
#define AS_NPZ(modules, steps) PYTHON(modules, steps "; numpy.savez(sys.stdout.buffer, **data)")
#define AS_JSON(modules, steps)                                                                    \
    PYTHON("json, " modules,                                                                       \
           steps "; f = lambda v: "                                                                \
                 "f(v.reset_index().to_dict(\"records\")) if hasattr(v, \"iloc\") else "           \
                 "f(v.tolist()) if hasattr(v, \"tolist\") else "                                   \
                 "{str(f(k)): f(x) for k, x in v.items()} if hasattr(v, \"items\") else "          \
                 "tuple(map(f, v)) if isinstance(v, (list, tuple)) else v; "                       \
                 "print(json.dumps(f(data), default=str))")

static const char IF_TRUSTED[] = "loading it can run any code; if you trust it, ";
static const char IF_ALONE[] = "unpack it and name its files; or if it holds one table, ";

const Conversion FROM_NUMPY_OBJECTS = {
    AS_JSON("numpy", "data = numpy.load(file, allow_pickle=True)"), IF_TRUSTED};

/* A bfloat16 is the upper half of a float32. */
const Conversion FROM_NUMPY_BFLOAT16 = {AS_NPZ(
    "numpy",
    "z = numpy.load(file); z = z if hasattr(z, \"files\") else {\"value\": z}; "
    "data = {k: (a.view(\"u2\").astype(\"u4\") << 16).view(\"f4\") if a.dtype == \"V2\" else a "
    "for k, a in z.items()}")};

static const Conversion
    FROM_TORCH = {AS_JSON("torch", "data = torch.load(file, \"cpu\", weights_only=True)")},
    FROM_PICKLE = {AS_JSON("pickle", "data = pickle.load(file)"), IF_TRUSTED},
    FROM_EXCEL = {AS_JSON("pandas", "data = pandas.read_excel(file)")},
    FROM_PARQUET = {AS_JSON("pandas", "data = pandas.read_parquet(file)")},
    FROM_FEATHER = {AS_JSON("pandas", "data = pandas.read_feather(file)")},
    FROM_ARROW = {AS_JSON("pyarrow", "data = pyarrow.ipc.open_stream(file).read_pandas()")},
    FROM_TENSORS = {AS_NPZ("numpy, safetensors.numpy as s", "data = s.load(file.read())")};

/* NumPy has no bfloat16. */
static const Conversion FROM_BF16_TENSORS = {
    AS_NPZ("numpy, safetensors.torch as s",
           "data = {k: t.double().numpy() for k, t in s.load(file.read()).items()}")};

/* macOS adds a file ._NAME beside each NAME. */
static const Conversion FROM_TAR = {"tar -xOf - --exclude '._*'", IF_ALONE};
static const Conversion FROM_ZIP = {
    PYTHON("zipfile", "z = zipfile.ZipFile(file); sys.stdout.buffer.writelines("
                      "z.read(n) for n in z.namelist() if \"/._\" not in n)"),
    IF_ALONE};

typedef struct {
    const char *name;
    const Conversion *conversion; /* or NULL */
    Slice magic;
    size_t magic_at;
    const char *inside; /* text that its head must hold too, or NULL */
} Foreign;

#define BYTES(text)                                                                                \
    { text, sizeof(text) - 1 }

/* The first row that fits decides. A tar archive starts with a file's name and safetensors with a
 * length, either of which may look like another format's magic. */
static const Foreign FORMATS[] = {
    {"a tar archive", &FROM_TAR, BYTES("ustar\0"), .magic_at = 257},
    {"a tar archive", &FROM_TAR, BYTES("ustar  \0"), .magic_at = 257},
    {"safetensors", &FROM_BF16_TENSORS, BYTES("\0\0\0\0{\""), .magic_at = 4, .inside = "\"BF16\""},
    {"safetensors", &FROM_TENSORS, BYTES("\0\0\0\0{\""), .magic_at = 4},
    {"a PyTorch file", &FROM_TORCH, BYTES("PK\3\4"), .inside = "/data.pkl"},
    {"a PyTorch file", &FROM_TORCH, BYTES("\x80\x02\x8a\x0a\x6c\xfc\x9c\x46")},
    {"a spreadsheet (xlsx or ods)", &FROM_EXCEL, BYTES("PK\3\4"), .inside = ".xml"},
    {"a zip archive", &FROM_ZIP, BYTES("PK\3\4")},
    {"a spreadsheet (xls)", &FROM_EXCEL, BYTES("\xd0\xcf\x11\xe0")},
    {"Parquet", &FROM_PARQUET, BYTES("PAR1\x15")},
    {"Feather (an Arrow file)", &FROM_FEATHER, BYTES("ARROW1\0")},
    {"an Arrow stream", &FROM_ARROW, BYTES("\xff\xff\xff\xff")},
    {"a pickle", &FROM_PICKLE, BYTES("\x80\x02")},
    {"a pickle", &FROM_PICKLE, BYTES("\x80\x03")},
    {"a pickle", &FROM_PICKLE, BYTES("\x80\x04")},
    {"a pickle", &FROM_PICKLE, BYTES("\x80\x05")},
    {"zstd data", &(const Conversion){"zstd -dc"}, BYTES("\x28\xb5\x2f\xfd")},
    {"xz data", &(const Conversion){"xz -dc"}, BYTES("\3757zXZ")},
    {"bzip2 data", &(const Conversion){"bzip2 -dc"}, BYTES("BZh"), .inside = "1AY&SY"},
    {"HDF5", NULL, BYTES("\x89HDF")},
    {"a PDF", NULL, BYTES("%PDF")},
    {"a PNG", NULL, BYTES("\x89PNG")},
};

static bool has_format(Slice head, const Foreign *format) {
    const Slice magic = format->magic;
    return head.length >= format->magic_at + magic.length &&
           memcmp(head.start + format->magic_at, magic.start, magic.length) == 0 &&
           (!format->inside ||
            memmem(head.start, head.length, format->inside, strlen(format->inside)));
}

static const Foreign *format_of(Slice head) {
    for (size_t i = 0; i < COUNT_OF(FORMATS); i++)
        if (has_format(head, &FORMATS[i]))
            return &FORMATS[i];
    return NULL;
}

static bool recognises(Slice head) {
    return format_of(head) != NULL;
}

/* The shell opens the file, so that no program takes its name for an option or a pattern. */
const char *conversion_hint(Run *run, const Source *source, const Conversion *conversion) {
    const bool is_piped = source_is_standard(source);
    const char *from =
        is_piped ? "" : str_format(run, " < %s", shell_word(run, source_name(source)));
    const char *command = source_is_gzipped(source)
                              ? str_format(run, "gzip -dc%s | %s", from, conversion->command)
                              : str_format(run, "%s%s", conversion->command, from);
    return str_format(run, "%spipe it %s:\n%s | layerplot - -o fig.pdf",
                      conversion->proviso ? conversion->proviso : "",
                      is_piped ? "through this" : "in", command);
}

static Table *refuse(Run *run, Source *source, Buffer *head, const ReadOptions *options) {
    (void)options;
    const Foreign *format = format_of(buffer_slice(head));
    fail_data(run, source_name(source),
              format->conversion ? conversion_hint(run, source, format->conversion)
                                 : "save the table as CSV or JSON",
              "this is %s, which cannot be read", format->name);
}

const Reader READER_refusal = {"no table", .takes_select = true, recognises, choices_are_alike,
                               refuse};
