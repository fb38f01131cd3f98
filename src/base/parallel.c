#include "base/parallel.h"

#include "base/bounds.h"
#include "base/wording.h"

#include <pthread.h>
#include <sched.h>
#include <stdatomic.h>
#include <unistd.h>

/* Small stacks keep threads within a tight `ulimit -v`. */
enum { STACK_BYTES = 2 << 20 };

enum { ROWS_PER_PART = 1 << 16, MOST_PARTS = 16 };

typedef struct {
    Task task;
    void *context;
    const char *stage;
    size_t count;
    atomic_size_t next;
    Messages *messages; /* per task */
} Queue;

typedef struct {
    Queue *queue;
    Run run;
    size_t index;
    pthread_t thread;
    bool started;
} Worker;

struct Background {
    BackgroundWork work;
    void *context;
    pthread_t thread;
    bool running;
};

size_t parallel_threads(const Run *run) {
    long cores = sysconf(_SC_NPROCESSORS_ONLN);
#ifdef __linux__
    /* A cluster job is often given a few of the machine's cores. */
    cpu_set_t allowed;
    if (sched_getaffinity(0, sizeof allowed, &allowed) == 0)
        cores = CPU_COUNT(&allowed);
#endif
    return size_min(cores > 0 ? (size_t)cores : 1, run->threads ? run->threads : MAX_THREADS);
}

sigset_t signals_hold_all(void) {
    sigset_t all, before;
    sigfillset(&all);
    pthread_sigmask(SIG_BLOCK, &all, &before);
    return before;
}

void signals_restore(const sigset_t *before) {
    pthread_sigmask(SIG_SETMASK, before, NULL);
}

static bool start_thread(pthread_t *thread, void *(*entry)(void *), void *argument) {
    pthread_attr_t attributes;
    if (pthread_attr_init(&attributes) != 0)
        return false;
    pthread_attr_setstacksize(&attributes, STACK_BYTES);
    const sigset_t before = signals_hold_all();
    const bool started = pthread_create(thread, &attributes, entry, argument) == 0;
    signals_restore(&before);
    pthread_attr_destroy(&attributes);
    return started;
}

static void drain_queue(Run *run, void *context) {
    Worker *worker = context;
    Queue *queue = worker->queue;
    while ((worker->index = atomic_fetch_add(&queue->next, 1)) < queue->count) {
        if (queue->stage)
            run_progress(run, queue->stage, (double)worker->index / (double)queue->count);
        queue->task(run, queue->context, worker->index);
        queue->messages[worker->index] = run->messages;
        run->messages = (Messages){0};
    }
}

static void *work(void *context) {
    Worker *worker = context;
    if (!run_try(&worker->run, drain_queue, worker))
        atomic_store(&worker->queue->next, worker->queue->count);
    return NULL;
}

static void pass_on(Run *run, const Messages *messages) {
    FOR_EACH(const Message, message, *messages)
        run_add_message(run, *message);
}

void parallel_for(Run *run, const char *stage, size_t count, Task task, void *context) {
    Queue queue = {task, context, stage, count, .messages = NEW_ARRAY(run, Messages, count)};
    const size_t threads = count > 1 ? size_min(parallel_threads(run), count) : 1;
    Worker *workers = NEW_ARRAY(run, Worker, threads);
    for (size_t i = 0; i < threads; i++) {
        workers[i] = (Worker){.queue = &queue, .run = {.heap = run->heap, .threads = 1}};
        workers[i].started = i > 0 && start_thread(&workers[i].thread, work, &workers[i]);
    }
    workers[0].run.progress = run->progress;
    work(&workers[0]);
    const Worker *failed = NULL;
    for (size_t i = 0; i < threads; i++) {
        if (workers[i].started)
            pthread_join(workers[i].thread, NULL);
        if (workers[i].run.status != STATUS_OK && (!failed || workers[i].index < failed->index))
            failed = &workers[i];
    }
    for (size_t i = 0; i < (failed ? failed->index : count); i++)
        pass_on(run, &queue.messages[i]);
    if (failed) {
        pass_on(run, &failed->run.messages);
        fail_with(run, failed->run.status, failed->run.error);
    }
    run_release(run, queue.messages);
    run_release(run, workers);
}

size_t parallel_parts(const Run *run, size_t rows) {
    const size_t most = size_min(rows / ROWS_PER_PART, MOST_PARTS);
    return most > 1 ? size_min(most, parallel_threads(run)) : 1;
}

typedef struct {
    StretchTask task;
    void *context;
    size_t rows, parts;
} Stretches;

static void run_stretch(Run *run, void *context, size_t part) {
    const Stretches *all = context;
    all->task(run, all->context,
              (Stretch){part, all->rows * part / all->parts, all->rows * (part + 1) / all->parts});
}

void parallel_stretches(Run *run, size_t rows, size_t parts, StretchTask task, void *context) {
    if (parts == 1)
        task(run, context, (Stretch){0, 0, rows});
    else
        parallel_for(run, NULL, parts, run_stretch, &(Stretches){task, context, rows, parts});
}

void parallel_columns(Run *run, size_t rows, size_t columns, Task task, void *context) {
    if (parallel_parts(run, rows) > 1)
        parallel_for(run, NULL, columns, task, context);
    else
        for (size_t i = 0; i < columns; i++)
            task(run, context, i);
}

static void call_work(Run *run, void *context) {
    (void)run;
    const Background *background = context;
    background->work(background->context);
}

static void *work_in_background(void *background) {
    run_try(&(Run){0}, call_work, background); /* for its locale */
    return NULL;
}

static void finish_background(void *background) {
    background_wait(background);
}

Background *background_start(Run *run, BackgroundWork task, void *context) {
    Background *background = NEW_RESOURCE(run, Background, finish_background);
    background->work = task;
    background->context = context;
    background->running = parallel_threads(run) > 1 &&
                          start_thread(&background->thread, work_in_background, background);
    if (!background->running)
        work_in_background(background);
    return background;
}

void background_wait(Background *background) {
    if (background->running)
        pthread_join(background->thread, NULL);
    background->running = false;
}
