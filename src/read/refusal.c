/* Formats that are not read, each refused by its name and with a way out. */
#include "base/wording.h"
#include "read/reader.h"

#define WITH_PANDAS(call)                                                                          \
    "python3 -c 'import sys, pandas; pandas." call "(sys.argv[1]).to_csv(sys.stdout)'"

typedef struct {
    const char *magic;
    const char *inside; /* text that its head must hold too, or NULL */
    const char *name;
    const char *command; /* which takes the file's name and prints a table; or NULL */
} Foreign;

static const char TORCH[] =
    "python3 -c 'import sys, json, torch; print(json.dumps(torch.load(sys.argv[1], \"cpu\", "
    "weights_only=True), default=lambda t: t.tolist()))'";
static const char PICKLE[] = "python3 -c 'import sys, json, pickle; "
                             "print(json.dumps(pickle.load(open(sys.argv[1], \"rb\")), "
                             "default=lambda a: a.reset_index().to_dict(\"records\") if hasattr(a, "
                             "\"iloc\") else a.tolist()))'";

/* The first row that fits decides. */
static const Foreign FORMATS[] = {
    {"PK\3\4", "/data.pkl", "a PyTorch file", TORCH},
    {"\x80\x02\x8a\x0a\x6c\xfc\x9c\x46", NULL, "a PyTorch file", TORCH},
    {"PK\3\4", ".xml", "a spreadsheet (xlsx or ods)", WITH_PANDAS("read_excel")},
    {"PK\3\4", NULL, "a zip archive", "unzip -p"},
    {"\xd0\xcf\x11\xe0", NULL, "a spreadsheet (xls)", WITH_PANDAS("read_excel")},
    {"PAR1", NULL, "Parquet", WITH_PANDAS("read_parquet")},
    {"ARROW1", NULL, "Feather", WITH_PANDAS("read_feather")},
    {"\x80\x02", NULL, "a pickle", PICKLE},
    {"\x80\x03", NULL, "a pickle", PICKLE},
    {"\x80\x04", NULL, "a pickle", PICKLE},
    {"\x80\x05", NULL, "a pickle", PICKLE},
    {"\x28\xb5\x2f\xfd", NULL, "zstd data", "zstd -dc"},
    {"\xfd"
     "7zXZ",
     NULL, "xz data", "xz -dc"},
    {"BZh", "1AY&SY", "bzip2 data", "bzip2 -dc"},
    {"\x89HDF", NULL, "HDF5", NULL},
    {"%PDF", NULL, "a PDF", NULL},
    {"\x89PNG", NULL, "a PNG", NULL},
};

static const Foreign *format_of(Slice head) {
    for (const Foreign *format = FORMATS; format < FORMATS + COUNT_OF(FORMATS); format++)
        if (str_starts(head.start, format->magic) &&
            (!format->inside ||
             memmem(head.start, head.length, format->inside, strlen(format->inside))))
            return format;
    return NULL;
}

static bool recognises(Slice head) {
    return format_of(head) != NULL;
}

static Table *refuse(Run *run, Source *source, Buffer *head, const ReadOptions *options) {
    (void)options;
    const Foreign *format = format_of(buffer_slice(head));
    const char *file = source_name(source);
    const char *hint =
        format->command
            ? str_format(run, "%spipe it in:\n%s %s%s | layerplot - -o fig.pdf",
                         format->command == PICKLE
                             ? "loading one can run any code; if you trust it, "
                             : "",
                         format->command, *file == '-' ? "./" : "", shell_word(run, file))
            : "save the table as CSV or JSON";
    fail_data(run, file, hint, "this is %s, which cannot be read", format->name);
}

const Reader READER_refusal = {"no table", .takes_select = true, recognises, choices_are_alike,
                               refuse};
