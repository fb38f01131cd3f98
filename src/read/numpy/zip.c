#include "read/numpy/array.h"

#include "base/bounds.h"
#include "base/utf8.h"
#include "base/wording.h"
#include "read/source.h"

#include <unzip.h>

enum { LONGEST_NAME = 1024, CHUNK_BYTES = 1 << 20 };

typedef struct {
    unz64_file_pos position;
    size_t size; /* as the archive states it; minizip gives no more than that */
} OpenMember;

struct Zip {
    Run *run;
    const char *place;
    Slice bytes;
    size_t at, unpacked;
    unzFile handle;
    Strings names;
    ARRAY(OpenMember) members;
};

static voidpf open_memory(voidpf zip, const void *name, int mode) {
    (void)name;
    (void)mode;
    return zip;
}

static uLong read_memory(voidpf opaque, voidpf stream, void *into, uLong count) {
    (void)opaque;
    Zip *zip = stream;
    const size_t got = size_min(count, zip->bytes.length - zip->at);
    memcpy(into, zip->bytes.start + zip->at, got);
    zip->at += got;
    return got;
}

static ZPOS64_T tell_memory(voidpf opaque, voidpf stream) {
    (void)opaque;
    return ((const Zip *)stream)->at;
}

static long seek_memory(voidpf opaque, voidpf stream, ZPOS64_T offset, int origin) {
    (void)opaque;
    Zip *zip = stream;
    const size_t from = origin == ZLIB_FILEFUNC_SEEK_SET   ? 0
                        : origin == ZLIB_FILEFUNC_SEEK_CUR ? zip->at
                                                           : zip->bytes.length;
    if (offset > zip->bytes.length - from)
        return -1;
    zip->at = from + offset;
    return 0;
}

/* Memory needs no closing, and has no errors. */
static int succeed(voidpf opaque, voidpf stream) {
    (void)opaque;
    (void)stream;
    return 0;
}

static void close_zip(void *block) {
    const Zip *zip = block;
    if (zip->handle)
        unzClose(zip->handle);
}

static void check(const Zip *zip, int status, const char *what) {
    if (status == UNZ_INTERNALERROR || status == Z_MEM_ERROR)
        fail_memory(zip->run);
    if (status < 0)
        fail_data(zip->run, zip->place, "was the file cut short?", "the archive is damaged: %s %s",
                  what, status == UNZ_CRCERROR ? "fails its checksum" : "cannot be read");
}

static void list_member(Zip *zip) {
    Run *run = zip->run;
    char name[LONGEST_NAME + 1] = "";
    unz_file_info64 info;
    OpenMember member;
    check(zip, unzGetCurrentFileInfo64(zip->handle, &info, name, LONGEST_NAME, NULL, 0, NULL, 0),
          "its list of files");
    check(zip, unzGetFilePos64(zip->handle, &member.position), "its list of files");
    if (zip->members.count == MAX_COLUMNS)
        fail_data(run, zip->place, NULL, "the archive has more than the limit of %d files",
                  MAX_COLUMNS);
    member.size = info.uncompressed_size;
    PUSH(run, zip->members, member);
    PUSH(run, zip->names, utf8_repair(run, slice_of(name)));
}

Zip *zip_open(Run *run, const char *place, Slice bytes) {
    Zip *zip = NEW_RESOURCE(run, Zip, close_zip);
    *zip = (Zip){run, place, bytes, .at = 0};
    zlib_filefunc64_def memory = {open_memory, read_memory, NULL,    tell_memory,
                                  seek_memory, succeed,     succeed, zip};
    zip->handle = unzOpen2_64(place, &memory);
    int status = zip->handle ? unzGoToFirstFile(zip->handle) : UNZ_BADZIPFILE;
    for (; status == UNZ_OK; status = unzGoToNextFile(zip->handle))
        list_member(zip);
    check(zip, status == UNZ_END_OF_LIST_OF_FILE ? UNZ_OK : status, "its list of files");
    return zip;
}

const Strings *zip_names(const Zip *zip) {
    return &zip->names;
}

Buffer zip_peek(Zip *zip, size_t index, size_t count) {
    Run *run = zip->run;
    const char *name = quoted(run, zip->names.items[index]);
    check(zip, unzGoToFilePos64(zip->handle, &zip->members.items[index].position), name);
    check(zip, unzOpenCurrentFile(zip->handle), name);
    Buffer bytes = {0};
    for (int got = 1; got > 0 && bytes.count < count;) {
        const size_t wanted = size_min(count - bytes.count, CHUNK_BYTES);
        RESERVE(run, bytes, wanted + 1);
        got = unzReadCurrentFile(zip->handle, bytes.items + bytes.count, (unsigned)wanted);
        check(zip, got, name);
        buffer_truncate(&bytes, bytes.count + (size_t)got);
    }
    check(zip, unzCloseCurrentFile(zip->handle), name);
    return bytes;
}

Buffer zip_read(Zip *zip, size_t index) {
    const size_t size = zip->members.items[index].size;
    zip->unpacked += size_min(size, MIB(MAX_ARRAY_MIB) + 1);
    if (expands_too_far(zip->bytes.length, zip->unpacked))
        fail_data(zip->run, zip->place,
                  "if the file is sound, save it with np.savez, which does not compress",
                  "the archive expands past the limit of %d times its size", MAX_GZIP_RATIO);
    if (zip->unpacked > MIB(MAX_ARRAY_MIB))
        fail_data(zip->run, zip->place, "--select chooses fewer",
                  "the arrays are over the limit of %d MiB", MAX_ARRAY_MIB);
    const Buffer bytes = zip_peek(zip, index, size);
    /* minizip compares checksums only at the stated size. */
    check(zip, bytes.count == size ? UNZ_OK : UNZ_BADZIPFILE,
          quoted(zip->run, zip->names.items[index]));
    return bytes;
}
