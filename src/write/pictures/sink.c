#include "write/pictures/formats.h"

Sink *sink_create(Run *run) {
    Sink *sink = NEW(run, Sink);
    sink->heap = run->heap;
    return sink;
}

bool sink_add(Sink *sink, const unsigned char *bytes, size_t length) {
    if (sink->length + length >= sink->capacity) {
        const size_t capacity = 2 * (sink->length + length) + 4096;
        char *grown = heap_resize(sink->heap, sink->bytes, capacity);
        sink->failed |= !grown;
        if (!grown)
            return false;
        sink->bytes = grown;
        sink->capacity = capacity;
    }
    memcpy(sink->bytes + sink->length, bytes, length);
    sink->length += length;
    sink->bytes[sink->length] = '\0';
    return true;
}

cairo_status_t sink_write_for_cairo(void *sink, const unsigned char *bytes, unsigned length) {
    return sink_add(sink, bytes, length) ? CAIRO_STATUS_SUCCESS : CAIRO_STATUS_WRITE_ERROR;
}
