#include "read/blocks/relay.h"

#include "base/parallel.h"

#include <stdatomic.h>

enum { CHUNK_BLOCKS = 16 };

/* A row of more chunks than this is left to the careful reader. */
enum { LONGEST_ROW_CHUNKS = 8 };

typedef struct {
    const Course *course;
    atomic_bool has_stopped; /* no more is read */

    pthread_mutex_t reading_lock; /* for these three */
    Buffer carried;               /* read, but after the last whole block */
    bool more;
    size_t chunks_read;

    pthread_mutex_t turn_lock; /* for these two */
    size_t turn;
    bool has_failed;
    pthread_cond_t next_turn;

    /* For whoever has the turn. */
    Reading *reading;
    Buffer *untaken;
} Relay;

typedef struct {
    Relay *relay;
    Runner *runner;
    bool is_reading;
} Leg;

/* Leaves the end, which may be part of a row. Returns its offset. */
static size_t cut_blocks(Run *run, const Course *course, Runner *runner) {
    const BlockFormat *format = course->to->format;
    Slice rest = buffer_slice(&runner->text);
    while (rest.length > course->block_bytes) {
        const size_t length = format->find_cut(format, rest, course->block_bytes);
        if (length == rest.length)
            break;
        chunk_add_block(run, &runner->chunk, (Slice){rest.start, length});
        rest = slice_from(rest, length);
    }
    return runner->text.count - rest.length;
}

static void read_chunk(Run *run, Relay *relay, Runner *runner) {
    const Course *course = relay->course;
    const size_t bytes = CHUNK_BLOCKS * course->block_bytes;
    Buffer *text = &runner->text;
    buffer_truncate(text, 0);
    buffer_add(run, text, relay->carried.items, relay->carried.count);
    size_t end = 0;
    while (!end && relay->more && text->count <= LONGEST_ROW_CHUNKS * bytes) {
        relay->more = source_read(run, course->source, text, bytes);
        end = cut_blocks(run, course, runner);
    }
    buffer_truncate(&relay->carried, 0);
    buffer_add(run, &relay->carried, text->items + end, text->count - end);
    buffer_truncate(text, end);
    source_report_progress(run, course->source);
}

/* False if there is no chunk to be had. */
static bool take_chunk(Run *run, Leg *leg, size_t *number) {
    Relay *relay = leg->relay;
    Chunk *chunk = &leg->runner->chunk;
    chunk->count = 0;
    pthread_mutex_lock(&relay->reading_lock);
    leg->is_reading = true;
    if (!relay->has_stopped)
        read_chunk(run, relay, leg->runner);
    if (chunk->count)
        *number = relay->chunks_read++;
    else
        relay->has_stopped = true;
    leg->is_reading = false;
    pthread_mutex_unlock(&relay->reading_lock);
    return chunk->count > 0;
}

/* False if that turn will never come. */
static bool await_turn(Relay *relay, size_t number) {
    pthread_mutex_lock(&relay->turn_lock);
    while (relay->turn != number && !relay->has_failed)
        pthread_cond_wait(&relay->next_turn, &relay->turn_lock);
    const bool has_come = !relay->has_failed;
    pthread_mutex_unlock(&relay->turn_lock);
    return has_come;
}

static void end_turn(Relay *relay, bool has_failed) {
    pthread_mutex_lock(&relay->turn_lock);
    relay->turn++;
    relay->has_failed |= has_failed;
    pthread_mutex_unlock(&relay->turn_lock);
    pthread_cond_broadcast(&relay->next_turn);
}

static void run_chunks(Run *run, void *context) {
    Leg *leg = context;
    Relay *relay = leg->relay;
    Runner *runner = leg->runner;
    for (size_t number = 0; take_chunk(run, leg, &number); end_turn(relay, false)) {
        chunk_parse(run, &runner->chunk, relay->course->to);
        if (!await_turn(relay, number))
            return;
        /* After an unusual row, the chunks that were read ahead are handed back whole. */
        const char *rest =
            relay->untaken->count
                ? runner->text.items
                : chunk_append(run, &runner->chunk, relay->course->to, relay->reading).start;
        buffer_add(run, relay->untaken, rest,
                   (size_t)(runner->text.items + runner->text.count - rest));
        if (relay->untaken->count)
            relay->has_stopped = true;
    }
}

static void run_leg(Run *run, void *context, size_t index) {
    Relay *relay = context;
    Leg leg = {relay, &relay->course->runners[index], .is_reading = false};
    if (run_try(run, run_chunks, &leg))
        return;
    relay->has_stopped = true;
    if (leg.is_reading)
        pthread_mutex_unlock(&relay->reading_lock);
    chunk_unlock(&leg.runner->chunk);
    end_turn(relay, true);
    fail_with(run, run->status, run->error);
}

bool relay_run(Run *run, const Course *course, Buffer *text, Reading *reading) {
    Relay relay = {course,
                   .reading_lock = PTHREAD_MUTEX_INITIALIZER,
                   .more = true,
                   .turn_lock = PTHREAD_MUTEX_INITIALIZER,
                   .next_turn = PTHREAD_COND_INITIALIZER,
                   .reading = reading,
                   .untaken = text};
    buffer_add(run, &relay.carried, text->items, text->count);
    buffer_truncate(text, 0);
    parallel_for(run, NULL, MOST_RUNNERS, run_leg, &relay);
    buffer_add(run, text, relay.carried.items, relay.carried.count);
    run_release(run, relay.carried.items);
    return relay.more;
}
